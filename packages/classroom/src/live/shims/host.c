/* Linked into a C or C++ program, to hand its draws and its input to the referee. See ../host.ts. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>
#ifdef __cplusplus
#include <iostream>
#endif

enum { FRAMES = 8, LONGEST_REPLY = 200, PROGRAM_SIZE = 1 << 24 };

struct Site {
  unsigned long hash;
  int frames;
};

/* A library's frames are left out, since it is loaded at another address in each run. */
static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *argument) {
  struct Site *site = (struct Site *)argument;
  intptr_t offset = (intptr_t)_Unwind_GetIP(frame) - (intptr_t)add_frame;
  if (offset < -PROGRAM_SIZE || offset > PROGRAM_SIZE) return _URC_NO_REASON;
  site->hash = 31 * site->hash + (unsigned long)offset;
  return ++site->frames < FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* Gives the referee's line, with its line end. */
static const char *request(const char *event) {
  static char reply[LONGEST_REPLY];
  struct Site site = {0, 0};
  _Unwind_Backtrace(add_frame, &site);
  printf("%clab\t%s\t%lx\n", 0, event, site.hash);
  fflush(stdout);
  long length = read(0, reply, sizeof reply - 1);
  if (length < 2) _exit(0);
  reply[length] = 0;
  return reply + 1;
}

int lab_draw(long bound) {
  char event[40];
  snprintf(event, sizeof event, "draw\t%ld", bound);
  return atoi(request(event));
}

/* Each has a name of its own in the source, so that it clashes with no header's declaration, and is
   weak, so that a student's own function of that name wins. */
#define TEXT(word) #word
#define EXPANDED(word) TEXT(word)
#ifdef _WIN32
#define WEAK
#else
#define WEAK __attribute__((weak))
#endif
#define STAND_IN(type, name, parameters, result)                                \
  WEAK type lab_##name parameters __asm__(EXPANDED(__USER_LABEL_PREFIX__) #name); \
  type lab_##name parameters { return result; }

STAND_IN(int, rand, (void), lab_draw(RAND_MAX))
STAND_IN(int, system, (const char *command), 0)
#ifndef _WIN32
STAND_IN(long, random, (void), lab_draw(RAND_MAX))
STAND_IN(double, drand48, (void), lab_draw(RAND_MAX) / (double)RAND_MAX)
STAND_IN(unsigned, arc4random, (void), lab_draw(RAND_MAX))
STAND_IN(unsigned, arc4random_uniform, (unsigned bound), lab_draw(bound))
STAND_IN(unsigned, sleep, (unsigned seconds), 0)
STAND_IN(int, usleep, (unsigned time), 0)
STAND_IN(int, nanosleep, (const void *time, void *left), 0)
#endif

static int type_line(void *cookie, char *buffer, int room) {
  const char *line = request("ask");
  int length = (int)strlen(line) < room ? (int)strlen(line) : room;
  memcpy(buffer, line, length);
  return length;
}

#if defined __GLIBC__
static ssize_t type_sized_line(void *cookie, char *buffer, size_t room) {
  return type_line(cookie, buffer, (int)room);
}
#endif

__attribute__((constructor)) static void take_input(void) {
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#if defined __GLIBC__
  cookie_io_functions_t keyboard = {type_sized_line, NULL, NULL, NULL};
  stdin = fopencookie(NULL, "r", keyboard);
  stderr = stdout;
#elif defined __APPLE__
  stdin = fropen(NULL, type_line);
  stderr = stdout;
#endif
}

#ifdef __cplusplus
static struct Keyboard : std::streambuf {
  char line[LONGEST_REPLY];

  Keyboard() {
    std::cin.rdbuf(this);
    std::cerr.rdbuf(std::cout.rdbuf());
  }

  int_type underflow() override {
#if defined __GLIBC__ || defined __APPLE__
    /* Through stdin, so that a program may mix cin and scanf. */
    line[0] = (char)getc(stdin);
    setg(line, line, line + 1);
#else
    setg(line, line, line + type_line(NULL, line, sizeof line));
#endif
    return traits_type::to_int_type(line[0]);
  }
} keyboard;

#ifdef __GLIBCXX__
/* The real one would give cin its own buffer back. */
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif
#endif
