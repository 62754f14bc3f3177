#ifndef SEEDBED_H
#define SEEDBED_H

/* Every generator by name, for C and for any language that can call C. Link the library seedbed_c.
 *
 *     seedbed_result* level = seedbed_generate("dungeon", "78GH21J9", NULL, SEEDBED_LATEST, "json");
 *     if (seedbed_status(level) == SEEDBED_OK) load(seedbed_data(level), seedbed_size(level));
 *     else log(seedbed_data(level));
 *     seedbed_free(level);
 *
 * Text is UTF-8 and ends with a zero byte, and no call keeps a pointer to it. Any call may run on any number of threads
 * at once, but for freeing or closing something that another thread still uses. Any pointer may be NULL. */

#include <stddef.h>

#if defined(SEEDBED_C_EXPORTS) && defined(_WIN32)
#define SEEDBED_API __declspec(dllexport)
#elif defined(SEEDBED_C_EXPORTS)
#define SEEDBED_API __attribute__((visibility("default")))
#else
#define SEEDBED_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using, performance-enum-size): this is C */

/* Some bytes, or the error that stands in their place. Give each one to seedbed_free. */
typedef struct seedbed_result seedbed_result;

/* A generator with its content checked and indexed. Give each one to seedbed_close. */
typedef struct seedbed_generator seedbed_generator;

/* What seedbed_status returns. */
enum {
    SEEDBED_OK = 0,
    SEEDBED_FAILED = 1,       /* This seed gave no sound result. Another may. */
    SEEDBED_BAD_INPUT = 2,    /* The content or an argument is wrong. */
    SEEDBED_OUT_OF_MEMORY = 3 /* The status of a NULL result. */
};

/* The edition in which all entries without an "until" exist. */
enum { SEEDBED_LATEST = 0 };

/* NOLINTEND(modernize-use-using, performance-enum-size) */

/* Reading a result */

SEEDBED_API int seedbed_status(const seedbed_result* result);

/* The bytes, or else the error's message, followed by a zero byte. Never NULL, and valid until seedbed_free. */
SEEDBED_API const char* seedbed_data(const seedbed_result* result);

/* How many bytes seedbed_data has, without that zero. */
SEEDBED_API size_t seedbed_size(const seedbed_result* result);

SEEDBED_API void seedbed_free(seedbed_result* result);

/* Generating. `content` is the text of a content file, or NULL for the built-in content. `format` is one that
 * seedbed_describe lists for the generator, or NULL for "json". */

/* One result. With content or an edition, this checks them each time, so for many seeds use seedbed_open. */
SEEDBED_API seedbed_result* seedbed_generate(const char* name, const char* seed, const char* content, int edition,
                                             const char* format);

/* Checks and indexes content once. If that fails, the generator holds the error, and each run gives it. */
SEEDBED_API seedbed_generator* seedbed_open(const char* name, const char* content, int edition);

/* Why a generator cannot run, or NULL if it can. Valid until seedbed_close. */
SEEDBED_API const char* seedbed_problem(const seedbed_generator* generator);

SEEDBED_API seedbed_result* seedbed_run(const seedbed_generator* generator, const char* seed, const char* format);

/* A second generator, which gives version number `count` of one stage and keeps what the stages before it made.
 * The two share their content, and either may be closed first. */
SEEDBED_API seedbed_generator* seedbed_reroll(const seedbed_generator* generator, const char* stage, int count);

SEEDBED_API void seedbed_close(seedbed_generator* generator);

/* Asking about a seed. Each of these gives JSON. */

/* Numbers by which to choose among seeds: {"rooms": 21, "locks": 4, ...}. */
SEEDBED_API seedbed_result* seedbed_metrics(const seedbed_generator* generator, const char* seed);

/* The stages in order: [{"stage", "attempt", "rules", "used"}, ...], with "svg" or "text" for what each gave. */
SEEDBED_API seedbed_result* seedbed_steps(const seedbed_generator* generator, const char* seed);

/* All files for Tiled, where the formats "tmj" and "tmx" give the main map alone. `file_name` is that of the main map,
 * and ends in .tmj or .tmx. The list has {"file", "text"} for a map, and {"file", "svg"} for a tileset's PNG. */
SEEDBED_API seedbed_result* seedbed_tiled(const seedbed_generator* generator, const char* seed, const char* file_name);

/* Asking about the library. Each of these gives JSON. A NULL `name` stands for all generators. */

/* The library's versions, and each generator's name, summary, sections of content and formats. */
SEEDBED_API seedbed_result* seedbed_describe(void);

/* The sections that a generator reads, whole, after `content` is applied to the built-in ones. */
SEEDBED_API seedbed_result* seedbed_content(const char* name, const char* content);

/* The JSON Schema of those sections. */
SEEDBED_API seedbed_result* seedbed_schema(const char* name);

/* Proves the levels in some JSON documents again, with one line of verdict and walk for each. */
SEEDBED_API seedbed_result* seedbed_check(const char* documents);

#ifdef __cplusplus
}
#endif

#endif
