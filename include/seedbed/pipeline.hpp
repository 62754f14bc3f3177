#pragma once

// Typed stages with their own seeds, conditions, retries and rerolls.

#include <seedbed/pipeline/generator.hpp>
#include <seedbed/pipeline/journal.hpp>
#include <seedbed/pipeline/member.hpp>
#include <seedbed/pipeline/pipeline.hpp>
#include <seedbed/pipeline/stage.hpp>
