#include "ui/table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "text/display.hpp"

namespace hilo::ui {
namespace {

constexpr int column_gap = 2;

}  // namespace

Table::Table(const Style& style, std::vector<Column> columns)
    : style_(style), columns_(std::move(columns)), widths_(columns_.size()) {
    std::vector<Cell> headings;
    headings.reserve(columns_.size());
    for (const Column& column : columns_) headings.push_back({column.heading});
    add(std::move(headings));
}

void Table::add(std::vector<Cell> row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i].text = text::printable(row[i].text);
        widths_[i] = std::max(widths_[i], text::width(row[i].text));
    }
    rows_.push_back(std::move(row));
}

std::string Table::render() {
    const std::vector<int> widths = fitted_widths();
    std::string view;
    for (const std::vector<Cell>& row : std::exchange(rows_, {})) {
        int spaces = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string shown = style_.before_figures(row[i].text, widths[i]);
            const int spare = widths[i] - text::width(shown);
            const bool right = columns_[i].align == Align::Right;
            view +=
                text::repeat(" ", spaces + (right ? spare : 0)) + style_.paint(shown, row[i].tone);
            spaces = column_gap + (right ? 0 : spare);
        }
        view += '\n';
    }
    return view;
}

std::vector<int> Table::fitted_widths() const {
    std::vector<int> widths = widths_;
    const int gaps = column_gap * static_cast<int>(widths.size() - 1);
    const int excess =
        std::max(0, std::accumulate(widths.begin(), widths.end(), gaps) - style_.columns);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        if (columns_[i].align != Align::Flexible) continue;
        widths[i] = std::max(widths[i] - excess, text::width(columns_[i].heading));
    }
    return widths;
}

}  // namespace hilo::ui
