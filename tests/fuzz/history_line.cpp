// A line that is taken for a record can be counted, shown, and written back unchanged.
#include "app/views/history_view.hpp"
#include "store/format/record.hpp"
#include "store/insights.hpp"
#include "target.hpp"

void fuzz(std::string_view input) {
    using namespace hilo::store;
    for (const Game game : games) {
        const auto parsed = parse_record(input, game);
        const auto* record = std::get_if<Record>(&parsed);
        if (record == nullptr) continue;

        // Where the scanner and the full parser both take a line, they must agree. A comment
        // sends a line to the parser.
        const auto by_parser = parse_record("/**/" + std::string(input), game);
        require(by_parser == parsed || !std::holds_alternative<Record>(by_parser));
        require(parse_record(json_line(*record), game) == parsed);
        require(std::ranges::count(csv_line(*record), ',') ==
                std::ranges::count(csv_header(game), ','));
        Insights().add(record->round);
        hilo::app::HistoryView view({.plain = false, .columns = 60}, game);
        require(is_safe_to_print(view.add(*record)) && is_safe_to_print(view.finish()));
    }
}
