// The key decoder and the line editor together, on the bytes that terminals send.
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "support/samples.hpp"
#include "support/styles.hpp"
#include "ui/console.hpp"
#include "ui/keys.hpp"
#include "ui/line_editor.hpp"

namespace hilo::ui {
namespace {

using namespace std::string_literals;
using State = LineEditor::State;

const std::string left = "\x1b[D";
const std::string backspace = "\x7f";

/// A pause follows each burst of bytes.
LineEditor editor_after(const std::vector<std::string>& bursts) {
    LineEditor editor;
    for (std::string_view bytes : bursts) {
        while (const auto key = take_keystroke(bytes, MoreBytes::None)) editor.press(*key);
    }
    return editor;
}

std::string line_after(const std::string& bytes) {
    return editor_after({bytes}).line();
}

/// Ctrl-Left, PgUp, F1 three ways, Shift-F1, Shift-Insert in rxvt, Shift-Tab, Alt-x, Alt-é, Tab,
/// Ctrl-A and Ctrl-Space.
const std::vector<std::string> meaningless_keys{
    "\x1b[1;5D", "\x1b[5~", "\x1bOP", "\x1b[11~", "\x1b[[A", "\x1bO1;2P", "\x1b[2$",
    "\x1b[Z",    "\x1bx",   "\x1bé",  "\t",       "\x01",    "\0"s};

TEST(Keys, OneThatMeansNothingTypesNothingAndTakesNothing) {
    for (const std::string& key : meaningless_keys) {
        EXPECT_EQ(line_after("Ro" + key + "bin"), "Robin") << testing::PrintToString(key);
    }
}

TEST(Keys, TheMouseTypesNothingInEitherEncoding) {
    for (const char* report : {"\x1b[<64;72;40M", "\x1b[<0;5;5m", "\x1b[M`hl", "\x1b[M \xE2\xFF"}) {
        EXPECT_EQ(line_after("Ro"s + report + "bin"), "Robin") << testing::PrintToString(report);
    }
}

TEST(Keys, AnUnfinishedOneEndsAtAPause) {
    for (const char* start : {"\x1b", "\x1b[", "\x1bO", "\x1b[1;", "\x1b\x1b"}) {
        EXPECT_EQ(editor_after({start, "Robin"}).line(), "Robin") << testing::PrintToString(start);
    }
}

TEST(Keys, OneThatArrivesInPiecesIsWaitedFor) {
    for (const std::string_view whole : {"\x1b[1;5D", "\x1bOA", "\x1b[[A", "\x1b[M`hl", "🎲"}) {
        for (std::size_t size = 1; size < whole.size(); ++size) {
            std::string_view piece = whole.substr(0, size);
            EXPECT_EQ(take_keystroke(piece, MoreBytes::MayFollow), std::nullopt);
            EXPECT_EQ(piece.size(), size);
        }
    }
}

TEST(Keys, EnterIsNeverSwallowedAndCountsOnce) {
    for (std::string_view bytes : {"\x1b\r", "\x1b[1\r", "\xE2\r", "x\r\n"}) {
        std::ignore = take_keystroke(bytes, MoreBytes::MayFollow);
        EXPECT_EQ(take_keystroke(bytes, MoreBytes::MayFollow), Keystroke(Key::Enter));
        EXPECT_EQ(bytes, "");
    }
}

TEST(Keys, BytesThatAreNotTextLeaveAMark) {
    EXPECT_EQ(line_after("a\xFFz\xE2\x82"), "a\uFFFDz\uFFFD");
}

TEST(LineEditor, KnowsHomeAndEndFromEveryTerminal) {
    for (const char* keys :
         {"obi\x1b[HR\x1b[Fn", "obi\x1bOHR\x1bOFn", "obi\x1b[1~R\x1b[4~n", "obi\x1b[7~R\x1b[8~n"}) {
        EXPECT_EQ(line_after(keys), "Robin");
    }
}

TEST(LineEditor, MovesAndErasesByWholeCharacters) {
    EXPECT_EQ(line_after("a👩\u200D🚀" + backspace), "a");
    EXPECT_EQ(line_after("Ze\u0308李" + left + left + "o\x1b[C\x1b[3~"), "Zoe\u0308");
    EXPECT_EQ(line_after(left + backspace + "\x1b[3~\x1b[Ca\bb"), "b");
}

TEST(LineEditor, ErasesAWordOrTheLine) {
    EXPECT_EQ(line_after("Ada Zoë  \x17"), "Ada ");
    EXPECT_EQ(line_after("Ada Zoë" + left + "\x17"), "Ada ë");
    EXPECT_EQ(line_after("Ada Zoë\x15"), "");
}

TEST(LineEditor, ShortcutsAndCtrlDWorkOnlyOnAnEmptyLine) {
    LineEditor editor;
    editor.set_shortcuts({{Key::Up, "higher"}});
    editor.press(U'm');
    EXPECT_EQ(editor.press(Key::Up), State::Editing);
    EXPECT_EQ(editor.press(Key::CtrlD), State::Editing);
    editor.press(Key::Backspace);
    EXPECT_EQ(editor.press(Key::CtrlD), State::EndOfInput);
    EXPECT_EQ(editor.press(Key::Up), State::Entered);
    EXPECT_EQ(editor.line(), "higher");
}

const std::string down = "\x1b[B";
const std::string up = "\x1b[A";

std::string name_after(std::string_view bytes,
                       Choices names = Choices({"Ada", "Jo", "José", "Josh", "Tom"})) {
    LineEditor editor;
    editor.set_choices(&names);
    while (const auto key = take_keystroke(bytes, MoreBytes::None)) {
        EXPECT_EQ(editor.press(*key), State::Editing);
    }
    return editor.line();
}

TEST(Choices, DownOffersEachInTurnAndUpGoesTheOtherWay) {
    EXPECT_EQ(name_after(down), "Ada");
    EXPECT_EQ(name_after(up), "Tom");
    EXPECT_EQ(name_after(down + down + up), "Ada");
    EXPECT_EQ(name_after(up + down), "Ada");
}

TEST(Choices, OnlyThoseThatBeginWithWhatWasTypedAreOffered) {
    EXPECT_EQ(name_after("To" + down), "Tom");
    EXPECT_EQ(name_after("jo" + down + down), "José");
    EXPECT_EQ(name_after("j" + up), "Josh");
    EXPECT_EQ(name_after("j" + up + down), "Jo");
    EXPECT_EQ(name_after("Xy" + down + up), "Xy");
    EXPECT_EQ(name_after("om" + down), "om");
}

TEST(Choices, CaseAndAccentsDoNotMatter) {
    for (const char* typed : {"jose", " JOSÉ", "Jose\u0301", "jòse", "JØSE"}) {
        EXPECT_EQ(name_after(typed + down), "José") << typed;
    }
}

TEST(Choices, NorDoesAStrokeOrAMissingDot) {
    const Choices names({"Ħanna", "Işık", "İpek", "Yıldız"});
    for (const char* typed : {"yil", "YIL", "yıl", "YİL"}) {
        EXPECT_EQ(name_after(typed + down, names), "Yıldız") << typed;
    }
    EXPECT_EQ(name_after("ışı" + down, names), "Işık");
    EXPECT_EQ(name_after("ip" + down, names), "İpek");
    EXPECT_EQ(name_after("han" + down, names), "Ħanna");
}

TEST(Choices, OneThatWasTypedWholeComesFirstByEitherArrow) {
    const Choices names({"Jose", "José", "Josef", "करण", "किरण"});
    for (const std::string& arrow : {down, up}) {
        for (const char* name : {"Jose", "José", "करण", "किरण"}) {
            EXPECT_EQ(name_after(name + arrow, names), name);
        }
        EXPECT_EQ(name_after(" JOSE\u0301 " + arrow, names), "José");
    }
    EXPECT_EQ(name_after("José" + down + down, names), "Josef");
    EXPECT_EQ(name_after("José" + up + up, names), "Jose");
}

TEST(Choices, AnEditStartsAgainFromTheLineButAMoveOfTheCursorDoesNot) {
    EXPECT_EQ(name_after(down + down + "s" + up), "Josh");
    EXPECT_EQ(name_after(up + backspace + down), "Tom");
    EXPECT_EQ(name_after("To" + down + "\x15" + down), "Ada");
    EXPECT_EQ(name_after(down + "m" + down), "Adam");
    EXPECT_EQ(name_after(down + left + down), "Jo");
    EXPECT_EQ(name_after("To" + left + down), "Tom");
}

TEST(LineEditor, KeepsOnlyEnoughOfAnEndlessLineToShowThatItIsTooLong) {
    EXPECT_EQ(line_after(std::string(9000, 'h')).size(), max_answer_size + 1);
}

TEST(LineEditor, ShowsThePartOfALongLineThatHoldsTheCursor) {
    const std::string after_prompt = "\r\x1b[2C";
    const std::string line = "start" + test::times(20, "李") + "end";
    EXPECT_EQ(editor_after({line}).view(test::window(12)), after_prompt + "李李end\x1b[K");
    EXPECT_EQ(editor_after({line, "\x1b[H\x1b[C"}).view(test::window(12)),
              after_prompt + "start李…\x1b[K" + after_prompt + "s");
}

}  // namespace
}  // namespace hilo::ui
