#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <hilo/tally.hpp>

#include "store/history.hpp"
#include "store/insights.hpp"
#include "store/round.hpp"

namespace hilo::store {

/// Where a player stands in one game.
struct Standing {
    Tally tally{};
    /// Whether the round just played raised the best streak.
    bool new_best_streak = false;
    /// Higher or Lower's current number.
    std::optional<int> number{};

    [[nodiscard]] Standing after(const Round& round) const {
        const Tally next = tally.after(result_of(round));
        const auto* call = std::get_if<CallOutcome>(&round);
        return {next, next.best_streak > tally.best_streak,
                call != nullptr ? std::optional(call->next) : std::nullopt};
    }
};

struct Statistics {
    /// Nothing in practice.
    std::optional<std::string> nickname;
    PerGame<Tally> tallies{};
    Insights insights{};
    Skipped skipped{};
};

/// One player's results: on the disk, or in memory for practice.
class Scorebook {
public:
    virtual ~Scorebook() = default;

    /// Nothing in practice.
    [[nodiscard]] virtual std::optional<std::string> nickname() const = 0;

    /// As last known, with every round added so far. Never touches the disk.
    [[nodiscard]] virtual Standing standing(Game game) const = 0;

    virtual void add(const Round& round) = 0;

    /// The part of the statistics that needs no disk.
    [[nodiscard]] Statistics totals() const {
        return {nickname(), {standing(Game::HigherLower).tally, standing(Game::Guess).tally}};
    }

    [[nodiscard]] virtual Statistics statistics() = 0;

    /// Like `History::read`.
    [[nodiscard]] virtual Skipped read_history(Game game, std::optional<std::size_t> count,
                                               const RecordVisitor& visit) const = 0;
};

}  // namespace hilo::store
