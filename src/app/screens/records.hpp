// Statistics and history, for their commands and from within a game.
#pragma once

#include <cstddef>
#include <optional>

#include "app/session.hpp"
#include "store/scorebook.hpp"
#include "terminal/console.hpp"

namespace hilo::app {

void show_statistics(terminal::Console& console, const store::Statistics& statistics);

/// A table for `game`, or for each game, with its latest `count` rounds, or all.
void show_history(terminal::Console& console, const store::Scorebook& book,
                  std::optional<store::Game> game, std::optional<std::size_t> count);

void warn_of_skipped(terminal::Console& console, const store::Skipped& lines);

/// The same screens in the middle of play, which no problem with a file may end.
void visit_statistics(Session& session);
void visit_history(Session& session);

}  // namespace hilo::app
