/* For the linker. A start pays for each 64 KiB of the program that it touches, so the bulk of the
   C++ runtime, which it does not run, is set apart: the const members, most of which read and
   write times, numbers and money, and the demangler. */
SECTIONS {
    .text.cold : { *libstdc++.a:*(.text._ZNK*) *libstdc++.a:cp-demangle.o(.text*) }
} INSERT BEFORE .text;
