#pragma once

#include <deque>

#include "store/scorebook.hpp"

namespace hilo::store {

/// Starts from zero and touches no file. Its history is the latest rounds only.
class PracticeScorebook final : public Scorebook {
public:
    [[nodiscard]] std::optional<std::string> nickname() const override { return std::nullopt; }
    [[nodiscard]] Standing standing(Game game) const override { return standings_[game]; }
    void add(const Round& round) override;
    [[nodiscard]] Statistics statistics() override;
    [[nodiscard]] Skipped read_history(Game game, std::optional<std::size_t> count,
                                       const RecordVisitor& visit) const override;

private:
    PerGame<Standing> standings_;
    PerGame<std::deque<Record>> latest_;
    Insights insights_;
};

}  // namespace hilo::store
