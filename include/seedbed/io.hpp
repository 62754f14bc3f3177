#pragma once

// Content files, and results as JSON, text, SVG and DOT. Needs fmt and nlohmann_json: link seedbed::io.

#include <seedbed/io/campaign.hpp>
#include <seedbed/io/content.hpp>
#include <seedbed/io/content_limits.hpp>
#include <seedbed/io/content_origin.hpp>
#include <seedbed/io/dot.hpp>
#include <seedbed/io/field_path.hpp>
#include <seedbed/io/field_reader.hpp>
#include <seedbed/io/field_type.hpp>
#include <seedbed/io/field_writer.hpp>
#include <seedbed/io/json_layout.hpp>
#include <seedbed/io/json_reader.hpp>
#include <seedbed/io/json_source.hpp>
#include <seedbed/io/json_survey.hpp>
#include <seedbed/io/json_value.hpp>
#include <seedbed/io/json_writer.hpp>
#include <seedbed/io/layers.hpp>
#include <seedbed/io/layers_reader.hpp>
#include <seedbed/io/level_dot.hpp>
#include <seedbed/io/level_json.hpp>
#include <seedbed/io/level_reader.hpp>
#include <seedbed/io/level_text.hpp>
#include <seedbed/io/loot.hpp>
#include <seedbed/io/platformer.hpp>
#include <seedbed/io/quests.hpp>
#include <seedbed/io/schema.hpp>
#include <seedbed/io/svg.hpp>
#include <seedbed/io/terminal.hpp>
#include <seedbed/io/terrain.hpp>
#include <seedbed/io/unicode.hpp>
#include <seedbed/io/voronoi.hpp>
#include <seedbed/io/waves.hpp>
#include <seedbed/io/world_json.hpp>
