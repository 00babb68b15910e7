// What both games say about wins and streaks.
#pragma once

#include <string>
#include <string_view>

#include <hilo/tally.hpp>

#include "store/scorebook.hpp"
#include "terminal/look.hpp"

namespace hilo::app {

[[nodiscard]] std::string_view title_of(store::Game game);
[[nodiscard]] terminal::Tone tone_of(Result result);

/// After a result.
[[nodiscard]] std::string streak_view(const terminal::Look& look, const store::Standing& standing);

/// On leaving.
[[nodiscard]] std::string summary_view(const terminal::Look& look, store::Game game,
                                       const Tally& tally);

}  // namespace hilo::app
