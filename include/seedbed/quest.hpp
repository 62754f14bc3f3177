#pragma once

// Quests from text templates and hand-written stories, about things that really exist.

#include <seedbed/quest/builtin_events.hpp>
#include <seedbed/quest/builtin_scripts.hpp>
#include <seedbed/quest/builtin_words.hpp>
#include <seedbed/quest/content.hpp>
#include <seedbed/quest/generate.hpp>
#include <seedbed/quest/material.hpp>
#include <seedbed/quest/script_index.hpp>
#include <seedbed/quest/session.hpp>
#include <seedbed/quest/word_index.hpp>
#include <seedbed/quest/writer.hpp>
