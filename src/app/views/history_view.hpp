#pragma once

#include <string>

#include "app/views/table.hpp"
#include "store/round.hpp"
#include "terminal/look.hpp"

namespace hilo::app {

/// One game's rounds as a table, of any length, in bounded memory.
class HistoryView {
public:
    HistoryView(const terminal::Look& look, store::Game game);

    /// Returns what is ready to print, which is mostly nothing.
    [[nodiscard]] std::string add(const store::Record& record);
    /// Returns the rest.
    [[nodiscard]] std::string finish();

private:
    bool shows_time_;
    Table table_;
    std::string title_;
    bool empty_ = true;
};

}  // namespace hilo::app
