#include <algorithm>
#include <utility>

#include "games/vgdl/text/detail/sections.hpp"

namespace troupe::vgdl::detail {
namespace {

/// Which types can come to exist in some level. It may overstate, since it ignores where sprites are.
class Census {
public:
    explicit Census(const Reading& reading) : reading_(reading), exists_(reading.rules.types.size()) {}

    void take() {
        const Rules& rules = reading_.rules;
        for (const TypeId type : rules.placeable) exists_[type] = true;
        while (std::exchange(grew_, false)) {
            for (TypeId type = 0; type < std::ssize(rules.types); ++type) {
                if (exists_[type]) add_offspring(type);
            }
            for (const auto* triggers : {&rules.timed, &rules.at_edge, &rules.pairs}) {
                for (const Trigger& trigger : *triggers) {
                    if (has_members(trigger.first) && has_members(trigger.second)) add_products(trigger.rule);
                }
            }
        }
    }

private:
    [[nodiscard]] bool has_members(TypeId type) const {
        return type == kNoType || std::ranges::any_of(reading_.list(reading_.rules.types[type].family),
                                                      [&](TypeId member) { return exists_[member]; });
    }

    void add(TypeId type, int line) {
        if (type == kNoType || exists_[type]) return;
        if (const auto& fault = reading_.faults[type]) {
            reading_.report.fail(fault->line, "{} (line {} can create one)", fault->message, line);
        }
        exists_[type] = grew_ = true;
    }

    void add_offspring(TypeId parent) {
        const SpriteType& type = reading_.rules.types[parent];
        if (!sprite_classes()[type.sprite_class].has(sprite_trait::kCreates)) return;
        for (const TypeId child : reading_.list(type.stypes)) add(child, reading_.rules.type_lines[parent]);
    }

    void add_products(std::int32_t index) {
        const Rules& rules = reading_.rules;
        const Rule& rule = rules.rules[index];
        const Entry& effect = effects()[rule.effect];
        const int line = rules.rule_lines[index];
        if (rule.delayed_rule != kNone) add_products(rule.delayed_rule);
        if (!effect.has(effect_trait::kCreates)) return;

        add(rule.other_stype, line);
        if (effect.has(effect_trait::kAnyOfFamily)) {
            for (const TypeId choice : reading_.list(rules.types[rule.stype].family)) {
                if (choice != rule.stype && rules.types[choice].sprite_class != kNone) add(choice, line);
            }
        } else if (!converts_a_type(effect)) {
            add(rule.stype, line);
        }
    }

    const Reading& reading_;
    std::vector<bool> exists_;
    bool grew_ = true;
};

}  // namespace

void refuse_faulty_creations(const Reading& reading) { Census(reading).take(); }

}  // namespace troupe::vgdl::detail
