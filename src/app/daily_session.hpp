#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/daily.hpp"

namespace hilo::app {

class Session;

/// The part of a session that serves the daily run.
class DailySession final : public games::DailyHost {
public:
    explicit DailySession(Session& session) : session_(&session) {}

    [[nodiscard]] games::Date today() const override;
    [[nodiscard]] bool look_back(const store::BackwardVisitor& visit) override;
    [[nodiscard]] std::optional<std::string> unfinished() override;
    void change_unfinished(store::TextChange change) override;
    void label_run(games::RunLabel label) override { label_ = std::move(label); }
    void keep_for_leaving(const std::string& lines_to_share) override;

    /// Nothing while another game is in play.
    [[nodiscard]] const std::optional<games::RunLabel>& label() const { return label_; }
    void clear_label() { label_.reset(); }

    void print_lines_to_share(bool with_nicknames) const;

private:
    Session* session_;
    std::optional<games::RunLabel> label_;
    /// Lines to share, each after its player's nickname.
    std::vector<std::pair<std::string, std::string>> kept_for_leaving_;
};

}  // namespace hilo::app
