/* Prints the hash of the answers, which must be the same on every target. */
#include "answers.h"
#include "check.h"

int main(void) {
    const uint64_t hash = answers_hash();
    printf("%08lx%08lx\n", (unsigned long)(hash >> 32), (unsigned long)(hash & 0xffffffff));
    CHECK(hash == ANSWERS_HASH);
    return 0;
}
