#pragma once

// A graph-rewriting engine whose rules and recipes are text.

#include <seedbed/grammar/check_program.hpp>
#include <seedbed/grammar/compiler.hpp>
#include <seedbed/grammar/label.hpp>
#include <seedbed/grammar/matcher.hpp>
#include <seedbed/grammar/program.hpp>
#include <seedbed/grammar/rewriter.hpp>
#include <seedbed/grammar/rule.hpp>
#include <seedbed/grammar/rule_reader.hpp>
#include <seedbed/grammar/rulebook.hpp>
#include <seedbed/grammar/scanner.hpp>
#include <seedbed/grammar/search_plan.hpp>
#include <seedbed/grammar/workspace.hpp>
