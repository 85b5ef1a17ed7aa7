#include <iostream>
#include <maze3.hpp>

int main() {
    const int grid[] = {0, 0, 0, 0, 0,
                        1, 1, 0, 0, 1,
                        0, 0, 0, 0, 0,
                        0, 1, 0, 0, 1,
                        0, 1, 0, 0, 0};
    auto [status, route] = maze3::solve(grid, 5, 5, {4, 3}, {0, 1});
    std::cout << (failed(status) ? message(status) : route) << '\n';
    return failed(status);
}
