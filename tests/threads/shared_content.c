// Threads play, read, clone, save and load games of one content at once, and must end as one thread does. It is a
// plain program so that ThreadSanitizer sees only the library.
// usage: shared_content [MAP [DATA]]
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <warkeep.h>

enum { THREADS = 4, ROUNDS = 6, STEPS_PER_ROUND = 15 * WARKEEP_STEPS_PER_SECOND };

typedef struct Job {
    WarkeepContent *content;
    const WarkeepContentOptions *options;
    const WarkeepGame *common; // read and cloned by all
    uint64_t seed, hash;
} Job;

static void need(bool holds, const WarkeepError *error) {
    if (holds) return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static WarkeepGame *start(WarkeepContent *content, uint64_t seed) {
    WarkeepError error;
    WarkeepSeat seats[] = {{sizeof *seats, 0, .who = WARKEEP_NORMAL}, {sizeof *seats, 1, .who = WARKEEP_INSANE}};
    WarkeepGameOptions options = {sizeof options, seed, seats, .seat_count = 2};
    WarkeepGame *game = warkeep_game_start(content, &options, &error);
    need(game, &error);
    return game;
}

static uint64_t count_rows(const WarkeepGame *game) {
    enum { ROOMY_ROW = 256 };
    WarkeepError error;
    uint64_t total = 0;
    for (int32_t table = WARKEEP_TABLE_STATUS; table <= WARKEEP_TABLE_CELLS; table++) {
        int32_t count = warkeep_game_read(game, 0, table, NULL, ROOMY_ROW, 0, &error);
        need(count >= 0, &error);
        total += (uint64_t)count;
    }
    return total;
}

// By a clone in one round, and by a save in the next.
static WarkeepGame *replace(WarkeepContent *content, WarkeepGame *game, bool by_save) {
    WarkeepError error;
    size_t size = 0;
    void *save = by_save ? warkeep_game_save(game, &size, &error) : NULL;
    WarkeepGame *next = by_save ? warkeep_game_load(content, save, size, &error) : warkeep_game_clone(game, &error);
    need(next, &error);
    warkeep_free(save);
    warkeep_game_free(game);
    return next;
}

static uint64_t play(WarkeepContent *content, WarkeepGame *game) {
    WarkeepError error;
    uint64_t rows = 0, hash;
    for (int32_t round = 0; round < ROUNDS; round++) {
        need(warkeep_game_step(game, STEPS_PER_ROUND, &error) >= 0, &error);
        rows += count_rows(game);
        game = replace(content, game, round % 2);
    }
    need(warkeep_game_hash(game, &hash, &error), &error);
    warkeep_game_free(game);
    return hash + rows;
}

static void *work(void *argument) {
    Job *job = argument;
    WarkeepError error;
    WarkeepContent *own = warkeep_content_load(job->options, &error);
    need(own, &error);
    warkeep_content_free(own);
    WarkeepGame *clone = warkeep_game_clone(job->common, &error);
    need(clone, &error);
    job->hash =
        count_rows(job->common) + play(job->content, clone) + play(job->content, start(job->content, job->seed));
    return NULL;
}

int main(int count, char **arguments) {
    WarkeepError error;
    WarkeepContentOptions options = {sizeof options, count > 1 ? arguments[1] : "two-fords",
                                     .data = (const char *const *)&arguments[count - 1], .data_count = count > 2};
    WarkeepContent *content = warkeep_content_load(&options, &error);
    need(content, &error);
    WarkeepGame *common = start(content, THREADS + 1);
    need(warkeep_game_step(common, STEPS_PER_ROUND, &error) >= 0, &error);

    // The threads go first, so that nothing which is made on first use has been made for them.
    Job jobs[THREADS];
    pthread_t threads[THREADS];
    for (int32_t i = 0; i < THREADS; i++) {
        jobs[i] = (Job){content, &options, common, .seed = (uint64_t)i + 1};
        if (pthread_create(&threads[i], NULL, work, &jobs[i]) != 0) return EXIT_FAILURE;
    }
    int32_t failures = 0;
    for (int32_t i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (int32_t i = 0; i < THREADS; i++) {
        Job alone = jobs[i];
        work(&alone);
        failures += alone.hash != jobs[i].hash || (i && jobs[i].hash == jobs[0].hash);
    }
    warkeep_game_free(common);
    warkeep_content_free(content);
    printf("%d passed, %d failed\n", THREADS - failures, failures);
    return failures != 0;
}
