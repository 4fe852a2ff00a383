// The JSON that the reports of every command which runs programs share, and its way back.
#pragma once

#include "report/runs/programs.hpp"
#include "support/json.hpp"

namespace gallows {

Json causes_json(const Causes& causes);

Json solution_json(const SolutionResult& solution);
/// `report` is the whole document that it stands in.
SolutionResult solution_from_json(const Json& json, const Json& report);

Json circumstances_json(const Circumstances& facts, const std::string& seed);
Circumstances circumstances_from_json(const Json& report);

void add_shard(Json& body, const std::optional<ShardLabel>& label);

}  // namespace gallows
