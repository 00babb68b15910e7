#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/keys.hpp"

namespace hilo::ui {

/// Answers that Down puts on the line in turn, and Up the other way round. Whoever asks the
/// question keeps them, and so can show which one is on offer.
class Choices {
public:
    explicit Choices(std::vector<std::string> answers) : answers_(std::move(answers)) {}

    /// The next answer that begins with what was typed, whatever its case and accents. Nothing if
    /// none does. One that was typed whole comes first. The `line` counts as typed unless it holds
    /// an offer.
    [[nodiscard]] std::optional<std::string> offer(Key direction, std::string_view line);

    /// For when the line has been edited.
    void withdraw_offer() { offered_.reset(); }

    /// Its place among the answers.
    [[nodiscard]] std::optional<std::size_t> offered() const { return offered_; }

private:
    std::vector<std::string> answers_;
    std::string typed_;
    std::optional<std::size_t> offered_;
};

}  // namespace hilo::ui
