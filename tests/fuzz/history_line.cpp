// A line that is taken for a record can be counted, shown, and written back unchanged.
#include "app/views/history_view.hpp"
#include "store/format/malformed.hpp"
#include "store/format/record.hpp"
#include "store/insights.hpp"
#include "target.hpp"

using namespace hilo::store;

namespace {

std::optional<Record> record_in(std::string_view line, Game game) {
    try {
        return parse_record(line, game);
    } catch (const Malformed&) {
        return std::nullopt;
    } catch (const NewerVersion&) {
        return std::nullopt;
    }
}

}  // namespace

void fuzz(std::string_view input) {
    for (const Game game : games) {
        const auto record = record_in(input, game);
        if (!record) continue;

        // Where the scanner and the full parser both take a line, they must agree. A comment
        // sends a line to the parser.
        require(record_in("/**/" + std::string(input), game).value_or(*record) == record);
        require(parse_record(json_line(*record), game) == record);
        require(std::ranges::count(csv_line(*record), ',') ==
                std::ranges::count(csv_header(game), ','));
        Insights().add(record->round);
        hilo::app::HistoryView view({.plain = false, .columns = 60}, game);
        require(is_safe_to_print(view.add(*record)) && is_safe_to_print(view.finish()));
    }
}
