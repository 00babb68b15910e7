#pragma once

#include <deque>
#include <string>
#include <utility>

#include "terminal/console.hpp"

namespace hilo::app {

/// A third kind of test double, a fake: it works like the real thing, in memory.
class ScriptedConsole final : public terminal::Console {
public:
    explicit ScriptedConsole(std::deque<std::string> answers, terminal::Look look = {})
        : answers_(std::move(answers)), look_(look) {}

    [[nodiscard]] const std::string& screen() const { return screen_; }

    [[nodiscard]] terminal::Look look() const override { return look_; }
    void write(std::string_view rendered) override { screen_ += rendered; }
    void complain(std::string_view message, terminal::Tone tone) override { say(message, tone); }

    std::optional<std::string> ask(const terminal::Question& question) override {
        screen_ += question.text + terminal::prompt;
        if (answers_.empty()) return std::nullopt;
        std::string answer = std::move(answers_.front());
        answers_.pop_front();
        screen_ += answer + '\n';
        return answer;
    }

private:
    std::deque<std::string> answers_;
    terminal::Look look_;
    std::string screen_;
};

}  // namespace hilo::app
