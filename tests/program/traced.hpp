// strace lists the system calls of a command. Each can then be made to fail, or to kill.
#pragma once

#include <sstream>

#include "program.hpp"
#include "text/display.hpp"

namespace hilo::test {

class Traced : public Program {
protected:
    Traced() { environment["ASAN_OPTIONS"] = "detect_leaks=0"; }  // it cannot run under strace

    void SetUp() override {
        if (!has_command("strace")) GTEST_SKIP() << "this needs Linux's strace";
    }

    Finished traced(const Words& command, const std::string& input,
                    const std::string& injection = "") {
        wrapper = {"strace", "-y", "-o", home / "trace", "-e", "trace=%file,%desc"};
        for (const std::string_view fault : text::split(injection, ' ')) {
            if (!fault.empty()) wrapper.push_back("--inject=" + std::string(fault));
        }
        Finished end = hilo(command, input);
        wrapper.clear();
        return end;
    }

    /// Like "fsync:when=2", for each call that touches the data folder, from the one that begins
    /// like `first`. By default that is the first prompt's.
    Words traced_steps(const std::string& first = "read(0<") {
        Words steps;
        std::map<std::string, int> calls;
        bool begun = false;
        std::istringstream trace(home.read("trace"));
        for (std::string line; std::getline(trace, line);) {
            const std::string call = line.substr(0, line.find('('));
            const int ordinal = ++calls[call];
            begun = begun || line.starts_with(first);
            // A close that strace fails keeps its file open, which no real one does.
            if (begun && call != "close" && line.find(data.path()) != std::string::npos) {
                steps.push_back(call + ":when=" + std::to_string(ordinal));
            }
        }
        EXPECT_GT(steps.size(), 20U);
        return steps;
    }
};

}  // namespace hilo::test
