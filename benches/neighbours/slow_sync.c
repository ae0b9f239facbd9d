/* Preloaded, it makes every sync take 50 ms longer, as a slow disk does. */

#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int file) {
    usleep(50000);
    return syscall(call, file);
}

int fsync(int file) { return slowly(SYS_fsync, file); }
int fdatasync(int file) { return slowly(SYS_fdatasync, file); }
