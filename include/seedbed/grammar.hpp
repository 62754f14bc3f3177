#pragma once

// A graph-rewriting engine whose rules and recipes are text.

#include <seedbed/grammar/compiler.hpp>
#include <seedbed/grammar/label.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/grammar/rulebook.hpp>
