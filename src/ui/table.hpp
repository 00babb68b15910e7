#pragma once

#include <string>
#include <vector>

#include "ui/style.hpp"

namespace hilo::ui {

/// Columns aligned by display width. A long table is rendered a batch of rows at a time, and a
/// later batch can only widen a column.
class Table {
public:
    /// The flexible column is left-aligned, and gives way when the window is narrow.
    enum class Align { Left, Right, Flexible };

    struct Column {
        std::string heading;
        Align align = Align::Left;
    };

    struct Cell {
        std::string text;
        Tone tone = Tone::Normal;
    };

    Table(const Style& style, std::vector<Column> columns);

    void add(std::vector<Cell> row);

    /// The rows added since the last call; the first time, under their headings.
    [[nodiscard]] std::string render();

private:
    [[nodiscard]] std::vector<int> fitted_widths() const;

    Style style_;
    std::vector<Column> columns_;
    std::vector<int> widths_;
    std::vector<std::vector<Cell>> rows_;
};

}  // namespace hilo::ui
