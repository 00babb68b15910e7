#include <fmt/format.h>

#include "games/higher_lower/higher_lower.hpp"
#include "games/shared_views.hpp"

namespace hilo::games::higher_lower {
namespace {

HigherOrLowerGame start_or_resume(const Host& host) {
    const store::Standing standing = host.standing();
    if (standing.tally.streak == 0) return HigherOrLowerGame(host.generator);

    host.console.print_paragraph(fmt::format("You are on a streak of {}.", standing.tally.streak));
    if (!standing.last || host.options.repeatable()) return HigherOrLowerGame(host.generator);
    // Go on from the last number, so that quitting cannot dodge a hard call.
    return {host.generator, outcome_in(*standing.last).next};
}

class CallScreen final : public Screen {
public:
    explicit CallScreen(Host host) : host_(std::move(host)), game_(start_or_resume(host_)) {}

    [[nodiscard]] std::vector<std::string> key_hints(const ui::Style& style) const override {
        if (style.plain) return {};  // plain mode reads whole lines, so arrows do not play
        return arrow_hints(style);
    }

    [[nodiscard]] ui::Question question(const ui::Style& style) const override {
        return {question_view(style, game_.current(), previous_, host_.options.coach),
                {{ui::Key::Up, "higher"}, {ui::Key::Down, "lower"}}};
    }

    ui::Reply take(const ui::Answer& answer) override {
        if (answer.abbreviates("higher")) return play(Call::Higher);
        if (answer.abbreviates("lower")) return play(Call::Lower);
        return ui::Invalid{"answer. Enter H for higher, L for lower or Q to quit."};
    }

private:
    ui::Reply play(Call call) {
        const CallOutcome outcome = game_.play(call);
        previous_ = outcome.previous;
        const store::Standing standing = host_.record(fields_of(outcome), outcome.result);
        host_.console.print(
            result_view(host_.console.style(), outcome, standing, host_.options.coach));
        return ui::AskAgain{};
    }

    Host host_;
    HigherOrLowerGame game_;
    std::optional<int> previous_;
};

}  // namespace

std::unique_ptr<Screen> make_screen(Host host) {
    return std::make_unique<CallScreen>(std::move(host));
}

}  // namespace hilo::games::higher_lower
