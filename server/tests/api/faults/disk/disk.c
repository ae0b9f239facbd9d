// Loaded into the server with LD_PRELOAD, this stands between SQLite and the files of one database.
//
// DISK_DATABASE  The database's path, with no symbolic link in it.
// DISK_CONTROL   A file that holds a `struct control`, which says what is to fail. See drive.rs.
// DISK_TRACE     If set, a file that gains a `struct record` for each operation. See trace.rs.

#define _GNU_SOURCE
#undef _FILE_OFFSET_BITS
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/uio.h>
#include <unistd.h>

enum operation { WRITE = 1, TRUNCATE, SYNC, UNLINK };
enum fault { NONE, IO_ERROR, NO_SPACE, SHORT_WRITE };

struct control {
    uint64_t countdown; // The operation that takes it from 1 to 0 fails.
    uint64_t fault;
    uint64_t lasting; // Whether all later ones fail too.
    uint64_t failed;  // The kind of the first that failed, or 0.
};

// A write's bytes follow its record.
struct record {
    uint64_t operation, file, offset, length;
};

// The -shm file is left out: it is never synced, and SQLite makes it anew from the WAL.
static const char *const SUFFIXES[] = {"", "-wal", "-journal"};

static const char *database;
static int control_file, trace_file = -1;
// Held through each operation, so that the trace has them in the order in which they happened.
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static void require(int holds, const char *what) {
    if (!holds) {
        perror(what);
        abort();
    }
}

__attribute__((constructor)) static void start(void) {
    const char *control = getenv("DISK_CONTROL"), *trace = getenv("DISK_TRACE");
    database = getenv("DISK_DATABASE");
    require(database && control, "disk.c: the environment");
    control_file = open(control, O_RDWR | O_CLOEXEC);
    require(control_file >= 0, control);
    if (trace) {
        trace_file = open(trace, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
        require(trace_file >= 0, trace);
    }
}

// An index into SUFFIXES, or -1 for any other file.
static int file_named(const char *path) {
    if (!database || strncmp(path, database, strlen(database)) != 0) return -1;
    for (size_t file = 0; file < sizeof SUFFIXES / sizeof *SUFFIXES; file++) {
        if (strcmp(path + strlen(database), SUFFIXES[file]) == 0) return file;
    }
    return -1;
}

static int file_open_as(int descriptor) {
    char link[32], path[PATH_MAX];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    ssize_t length = readlink(link, path, sizeof path - 1);
    path[length < 0 ? 0 : length] = '\0';
    return file_named(path);
}

// Counts an operation, and says how it is to fail.
static enum fault fate_of(enum operation operation) {
    struct control control;
    require(flock(control_file, LOCK_EX) == 0, "disk.c: locking the control file");
    require(pread(control_file, &control, sizeof control, 0) == sizeof control, "disk.c: reading the control file");
    enum fault fault = control.countdown == 1 ? control.fault : NONE;
    if (fault == SHORT_WRITE && operation != WRITE) fault = NO_SPACE;
    if (fault && !control.failed) control.failed = operation;
    if (fault == SHORT_WRITE) {
        // SQLite goes on to write the rest, and only then learns why the write was short.
        control.fault = NO_SPACE;
    } else if (control.countdown > 0 && !(fault && control.lasting)) {
        control.countdown--;
    }
    require(REAL(pwrite64)(control_file, &control, sizeof control, 0) == sizeof control, "disk.c: counting");
    flock(control_file, LOCK_UN);
    return fault;
}

static void record(enum operation operation, int file, off64_t offset, const void *bytes, size_t length) {
    if (trace_file < 0) return;
    struct record head = {operation, file, offset, length};
    struct iovec parts[] = {{&head, sizeof head}, {(void *)bytes, length}};
    require(writev(trace_file, parts, 2) == (ssize_t)(sizeof head + length), "disk.c: tracing");
}

static ssize_t perform(enum operation operation, int file, int descriptor, off64_t offset, const void *bytes,
                       size_t length) {
    pthread_mutex_lock(&turn);
    enum fault fault = fate_of(operation);
    // A sync goes no further than the trace, so the speed of the real disk does not matter.
    ssize_t result = 0;
    if (fault == IO_ERROR || fault == NO_SPACE) {
        errno = fault == IO_ERROR ? EIO : ENOSPC;
        result = -1;
    } else if (operation == WRITE) {
        result = REAL(pwrite64)(descriptor, bytes, fault == SHORT_WRITE ? length / 2 : length, offset);
    } else if (operation == TRUNCATE) {
        result = REAL(ftruncate64)(descriptor, offset);
    }
    if (result >= 0) record(operation, file, offset, bytes, result);
    pthread_mutex_unlock(&turn);
    return result;
}

ssize_t pwrite64(int descriptor, const void *bytes, size_t length, off64_t offset) {
    int file = file_open_as(descriptor);
    if (file < 0) return REAL(pwrite64)(descriptor, bytes, length, offset);
    return perform(WRITE, file, descriptor, offset, bytes, length);
}

ssize_t pwrite(int descriptor, const void *bytes, size_t length, off_t offset) {
    return pwrite64(descriptor, bytes, length, offset);
}

int ftruncate64(int descriptor, off64_t length) {
    int file = file_open_as(descriptor);
    return file < 0 ? REAL(ftruncate64)(descriptor, length) : perform(TRUNCATE, file, descriptor, length, NULL, 0);
}

int ftruncate(int descriptor, off_t length) {
    return ftruncate64(descriptor, length);
}

int fsync(int descriptor) {
    int file = file_open_as(descriptor);
    return file < 0 ? 0 : perform(SYNC, file, descriptor, 0, NULL, 0);
}

int fdatasync(int descriptor) {
    return fsync(descriptor);
}

int unlink(const char *path) {
    int file = file_named(path);
    pthread_mutex_lock(&turn);
    int result = REAL(unlink)(path);
    if (file >= 0 && result == 0) record(UNLINK, file, 0, NULL, 0);
    pthread_mutex_unlock(&turn);
    return result;
}
