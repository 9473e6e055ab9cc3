#include "cli/jobs.h"

#include "base/maths.h"
#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

// A script's threads nest on the C stack, and a new thread's default may be small.
enum { STACK_BYTES = 16 << 20 };

typedef struct Queue {
    Jobs jobs;
    pthread_mutex_t lock;
    pthread_cond_t has_room, has_result;
    int32_t started, taken;
    void **results; // a ring
    int32_t ring_size;
} Queue;

double thread_cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int32_t count_cores(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
    return (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
}

static void *work(void *user) {
    Queue *queue = user;
    pthread_mutex_lock(&queue->lock);
    while (queue->started < queue->jobs.count) {
        if (queue->started - queue->taken == queue->ring_size) {
            pthread_cond_wait(&queue->has_room, &queue->lock);
            continue;
        }
        int32_t index = queue->started++;
        pthread_mutex_unlock(&queue->lock);
        void *result = queue->jobs.work(queue->jobs.user, index);
        pthread_mutex_lock(&queue->lock);
        queue->results[index % queue->ring_size] = result;
        pthread_cond_signal(&queue->has_result);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void *await_next(Queue *queue) {
    pthread_mutex_lock(&queue->lock);
    void **place = &queue->results[queue->taken % queue->ring_size];
    while (!*place) pthread_cond_wait(&queue->has_result, &queue->lock);
    void *result = *place;
    *place = NULL;
    queue->taken++;
    pthread_cond_broadcast(&queue->has_room);
    pthread_mutex_unlock(&queue->lock);
    return result;
}

// Returns how many the system allowed.
static int32_t start_threads(Queue *queue, pthread_t *threads, int32_t wanted) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int32_t count = 0;
    while (count < wanted && pthread_create(&threads[count], &attributes, work, queue) == 0) count++;
    pthread_attr_destroy(&attributes);
    return count;
}

void jobs_run(Jobs jobs) {
    int32_t wanted = int_max(int_min(jobs.threads ? jobs.threads : count_cores(), jobs.count), 1);
    Queue queue = {jobs, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
                   .ring_size = wanted * jobs.ahead_per_thread};
    queue.results = (void **)memory_new((size_t)queue.ring_size, sizeof *queue.results);
    pthread_t *threads = memory_new((size_t)wanted, sizeof *threads);
    int32_t count = wanted > 1 ? start_threads(&queue, threads, wanted) : 0;
    for (int32_t i = 0; i < jobs.count; i++)
        jobs.take(jobs.user, i, count ? await_next(&queue) : jobs.work(jobs.user, i));
    for (int32_t i = 0; i < count; i++) pthread_join(threads[i], NULL);
    free(threads);
    free((void *)queue.results);
}
