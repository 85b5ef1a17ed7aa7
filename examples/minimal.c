#include <maze3.h>
#include <stdio.h>

int main(void) {
    const int grid[] = {0, 0, 0, 0, 0,  /*  . G . . .  */
                        1, 1, 0, 0, 1,  /*  # # . . #  */
                        0, 0, 0, 0, 0,  /*  . . . . .  */
                        0, 1, 0, 0, 1,  /*  . # . . #  */
                        0, 1, 0, 0, 0}; /*  . # . S .  */
    char route[25];
    maze3_status status = maze3_solve(grid, 5, 5, 4, 3, 0, 1, route, sizeof route, NULL);
    puts(status < 0 ? maze3_status_message(status) : route);
    return status < 0;
}
