// What it costs to start and end the smallest C++ program.
#include <iostream>

int main() {
    std::cout << "Thanks for playing!\n";
}
