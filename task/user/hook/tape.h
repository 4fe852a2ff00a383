// Goes before a generator in C or C++. It serves each random draw from the recipe in the file
// `gallows-recipe`, and records the draws in `gallows-tape`, if that is there. task/tape/tape.hpp
// has the format.
#pragma once

#include <stdio.h>
#include <stdlib.h>

typedef unsigned long long gallows_word;

/// Streams with the same seed give the same numbers, as the library's own do.
struct gallows_stream {
  gallows_word seed, position;
};

struct gallows_draw {
  gallows_word site, value, most;
  /// Stands for the seed of its stream and its position there.
  gallows_word key;
  int is_replayed;
};

struct gallows_list {
  struct gallows_draw* draws;
  size_t size, room;
};

static struct {
  int has_started, is_followed;
  gallows_word chance;
  struct gallows_stream of_rand;
  /// What is replayed, and how much of it is used.
  struct gallows_list given;
  size_t next, zeros;
  /// Sites that the rest of the tape lacks, each in the slot for its hash.
  gallows_word used_up[1024];
  struct gallows_list made;
  /// By the low bits of a key: the place of its draw in `made`, counting from 1.
  unsigned made_by_key[1 << 20];
  FILE* record;
} gallows_state;

static void gallows_append(struct gallows_list* list, struct gallows_draw draw) {
  if (list->size == list->room) {
    list->room = 2 * list->room + 64;
    void* const larger = realloc(list->draws, list->room * sizeof draw);
    if (!larger) abort();
    list->draws = (struct gallows_draw*)larger;
  }
  list->draws[list->size++] = draw;
}

static void gallows_finish(void) {
  fputs("0 0\n", gallows_state.record);
  for (size_t i = 0; i < gallows_state.made.size; ++i) {
    const struct gallows_draw* const draw = &gallows_state.made.draws[i];
    fprintf(gallows_state.record, "%llu %llu %llu\n", draw->site, draw->value, draw->most);
  }
  fclose(gallows_state.record);
}

static int gallows_read(FILE* file, gallows_word* number) {
  int digits = 0;
  *number = 0;
  for (int byte; (byte = getc(file)) >= '0'; ++digits) *number = 10 * *number + (byte - '0');
  return digits > 0;
}

static void gallows_start(void) {
  FILE* const recipe = fopen("gallows-recipe", "r");
  gallows_word seed;
  if (!recipe || !gallows_read(recipe, &seed) || !gallows_read(recipe, &gallows_state.chance))
    abort();
  struct gallows_draw draw = {0, 0, 0, 0, 1};
  while (gallows_read(recipe, &draw.site) && gallows_read(recipe, &draw.value) &&
         gallows_read(recipe, &draw.most))
    gallows_append(&gallows_state.given, draw);
  fclose(recipe);
  gallows_state.record = fopen("gallows-tape", "r+");
  if (gallows_state.record) atexit(gallows_finish);
  gallows_state.is_followed = gallows_state.record || gallows_state.given.size > 0;
  gallows_state.has_started = 1;
}

// The linker puts these at the two ends of the program's own code.
extern char __executable_start, __etext;

/// A hash of the calls that led here. The program is built with frame pointers.
static gallows_word gallows_site(void) {
  gallows_word hash = 0;
  char** frame = (char**)__builtin_frame_address(0);
  for (int depth = 0; depth < 10 && frame[1] > &__executable_start && frame[1] < &__etext;
       ++depth) {
    hash = (hash ^ (gallows_word)(frame[1] - &__executable_start)) * 0x9E3779B97F4A7C15;
    frame = (char**)frame[0];
  }
  return hash >> 33 | 1;
}

/// SplitMix64.
static gallows_word gallows_mix(gallows_word bits) {
  bits = (bits + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

static gallows_word gallows_fresh(gallows_word key, gallows_word most) {
  const gallows_word bits = gallows_mix(key + gallows_state.chance);
  return most + 1 == 0 ? bits : bits % (most + 1);
}

/// `kind` keeps apart the engines that a generator gives one seed.
static struct gallows_stream gallows_seeded(gallows_word seed, gallows_word kind) {
  const struct gallows_stream stream = {gallows_mix(gallows_mix(kind) + seed), 0};
  return stream;
}

/// Returns whether the rest of the tape has a value for the draw.
static int gallows_replay(struct gallows_draw* draw) {
  gallows_word* const used_up = &gallows_state.used_up[draw->site / 2 % 1024];
  for (size_t i = gallows_state.next; *used_up != draw->site && i < gallows_state.given.size; ++i) {
    const struct gallows_draw* const given = &gallows_state.given.draws[i];
    if (given->site != draw->site) continue;
    draw->value = given->value < draw->most ? given->value : draw->most;
    gallows_state.next = i + 1;
    return 1;
  }
  *used_up = draw->site;
  return 0;
}

/// From 0 to `most`.
static gallows_word gallows_up_to(gallows_word most, struct gallows_stream* stream) {
  if (!gallows_state.has_started) gallows_start();
  const gallows_word key = stream->seed + stream->position++;
  if (!gallows_state.is_followed) return gallows_fresh(key, most);
  unsigned* const place = &gallows_state.made_by_key[key % (1 << 20)];
  if (*place && gallows_state.made.draws[*place - 1].key == key) {
    const struct gallows_draw twin = gallows_state.made.draws[*place - 1];
    if (twin.is_replayed) return twin.value < most ? twin.value : most;
    return gallows_state.chance ? gallows_fresh(key, most) : 0;
  }

  struct gallows_draw draw = {gallows_site(), 0, most, key, 0};
  draw.is_replayed = gallows_replay(&draw);
  if (!draw.is_replayed && gallows_state.chance != 0) {
    draw.value = gallows_fresh(key, most);
  } else if (!draw.is_replayed && ++gallows_state.zeros > 2 * gallows_state.given.size + 200) {
    // A loop that waits for a new value would never end.
    _Exit(1);
  }
  gallows_append(&gallows_state.made, draw);
  *place = (unsigned)gallows_state.made.size;
  return draw.value;
}

// Each source would have a tape of its own. So a generator of several must fail to link, and is
// then built without the hook.
// NOLINTBEGIN(misc-definitions-in-headers)
void gallows_srand(unsigned seed) { gallows_state.of_rand = gallows_seeded(seed, 0); }
#define srand gallows_srand
#define srandom gallows_srand
#define srand48 gallows_srand

double gallows_drand48(void) {
  return (double)gallows_up_to((1ULL << 48) - 1, &gallows_state.of_rand) / (double)(1ULL << 48);
}
#define drand48 gallows_drand48
// NOLINTEND(misc-definitions-in-headers)

#ifndef __cplusplus
int gallows_rand(void) { return (int)gallows_up_to(RAND_MAX, &gallows_state.of_rand); }
long gallows_random(void) { return gallows_rand(); }
#define rand gallows_rand
#define random gallows_random
#define lrand48 gallows_random
#endif
