#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/daily.hpp"
#include "store/data_folder.hpp"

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
    void keep_for_leaving(games::Date day, const std::string& lines_to_share) override;

    /// Nothing while another game is in play.
    [[nodiscard]] const std::optional<games::RunLabel>& label() const { return label_; }
    void clear_label() { label_.reset(); }

    /// Outside practice, only those of runs that are on the disk.
    void print_lines_to_share(bool with_nicknames) const;

private:
    struct Kept {
        store::Path profile;
        std::string nickname;
        games::Date day;
        std::string lines;

        bool operator==(const Kept&) const = default;
    };

    [[nodiscard]] bool is_on_disk(const Kept& kept, const store::DataFolder& folder) const;

    Session* session_;
    std::optional<games::RunLabel> label_;
    std::vector<Kept> kept_for_leaving_;
};

}  // namespace hilo::app
