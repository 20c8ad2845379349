#pragma once

#include "model/parameter.h"
#include "serial/json_keys.h"

namespace hexwright {

/// Lists a declared member among its thing's keys.
void listParameter(const auto& json, const auto& parameter, bool isStated = false)
{
    const auto list = [&](auto member) {
        if (isStated)
            json.stated(parameter.id, member, parameter.min, parameter.max);
        else
            json.optional(parameter.id, member, parameter.min, parameter.max);
    };
    std::visit(list, parameter.member);
}

// For the keys of cards, tile types and triggers. These nest in one another, so each is compiled once.

void readInto(const JsonValue& value, Ability& target, int min, int max);
void readInto(const JsonValue& value, Effect& target, int min, int max);
void readInto(const JsonValue& value, Condition& target, int min, int max);
void readInto(const JsonValue& value, UnitSet& target, int min, int max);
void readInto(const JsonValue& value, Amount& target, int min, int max);
void readInto(const JsonValue& value, Recipients& target, int min, int max);

std::string objectJson(const Ability& ability);
std::string objectJson(const Effect& effect);
std::string objectJson(const Condition& condition);
std::string objectJson(const Amount& amount);
std::string objectJson(const Recipients& recipients);

} // namespace hexwright
