"""The Maze III in plain Python: the tests' oracle and the benchmark's baseline."""

import heapq

HEADINGS = (("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0))


def dijkstra(grid, ball, hole):
    rows, cols, (hole_row, hole_col) = len(grid), len(grid[0]), hole
    heap, done = [(0, "", *ball)], set()
    while heap:
        cost, route, row, col = heapq.heappop(heap)
        if row == hole_row and col == hole_col:
            return route
        if (row, col) in done:
            continue
        done.add((row, col))
        for letter, down, right in HEADINGS:
            r, c, cells = row, col, cost
            while 0 <= r + down < rows and 0 <= c + right < cols and not grid[r + down][c + right]:
                r, c, cells = r + down, c + right, cells + 1
                if r == hole_row and c == hole_col:
                    break
            if (r, c) not in done:
                heapq.heappush(heap, (cells, route + letter, r, c))
    return "impossible"
