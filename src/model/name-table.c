/* A hash table with open addressing. Among a million names each look-up waits for memory, and
 * GHashTable offers no way to fetch ahead; here a batch is hashed first, so that its waits overlap.
 */
#include "model/name-table.h"

#include "base/swar.h"
#include "base/system.h"
#include "base/words.h"

#define BATCH 128
#define FIRST_BITS 5

/* Up to so many slots the table grows sixteenfold, which spares most of the moving. */
#define SMALL_BITS 21

/* Most names are small numbers. A plain table finds those with one wait in place of three; it comes
 * in pages so that a few high numbers cost little. */
#define PAGE_NUMBERS 8192
#define N_PAGES 4096

typedef struct {
  guint32 hash;  /* of the composed name; its top bits say where the slot belongs */
  guint32 taken; /* the index + 1, or 0 if the slot is free */
} Slot;

struct GwNameTable {
  char *characters; /* with @offsets, laid out as GwTexts are */
  gsize room;       /* for so many characters */
  guint32 *offsets;
  guint32 n, n_offsets, n_hashed;
  Slot *slots; /* at most half are taken */
  guint n_bits;
  gboolean composes;
  guint32 *pages[N_PAGES]; /* the index + 1 of each number, or 0 */
};

/* What a name is looked up by. */
typedef struct {
  GwName name;
  char *composed; /* holds the text of that, if it is not the caller's */
  guint32 hash;
} Key;

/* As g_realloc (), which would not move the @used bytes to huge pages. */
static gpointer
enlarge (gpointer block, gsize used, gsize size)
{
  gpointer larger = memcpy (gw_system_alloc_large (size), block, used);

  g_free (block);
  return larger;
}

static void
resize (GwNameTable *self, guint n_bits)
{
  gsize n_slots = (gsize) 1 << n_bits;
  Slot *slots = gw_system_prefer_huge_pages (g_new0 (Slot, n_slots), n_slots * sizeof *slots);

  for (gsize i = 0; self->slots != NULL && i < (gsize) 1 << self->n_bits; i++) {
    gsize place = self->slots[i].hash >> (32 - n_bits);

    if (self->slots[i].taken == 0)
      continue;
    while (slots[place].taken != 0)
      place = (place + 1) & (n_slots - 1);
    slots[place] = self->slots[i];
  }
  g_free (self->slots);
  self->slots = slots;
  self->n_bits = n_bits;
}

GwNameTable *
gw_name_table_new (gboolean composes)
{
  GwNameTable *self = GW_NEW (GwNameTable, g_malloc (1), 1, g_new0 (guint32, 1), .n_offsets = 1,
                              .composes = composes);

  resize (self, FIRST_BITS);
  return self;
}

void
gw_name_table_free (GwNameTable *table)
{
  for (guint page = 0; page < N_PAGES; page++)
    if (table->pages[page] != NULL)
      g_free (table->pages[page]);
  g_free (table->characters);
  g_free (table->offsets);
  g_free (table->slots);
  g_free (table);
}

/* NULL if composing cannot change @name, as with Latin letters, Chinese and whole syllables of
 * Hangul. */
static char *
dup_composed (GwName name)
{
  for (gsize i = 0; i < name.length; i++) {
    guint8 byte = name.text[i];

    /* By their first bytes, these are U+0300 to U+3FFF, U+A000 to U+ABFF, and U+E000 on. */
    if ((byte >= 0xcc && byte <= 0xe3) || byte >= 0xee ||
        (byte == 0xea && i + 1 < name.length && (guint8) name.text[i + 1] < 0xb0)) {
      g_autofree char *text = g_strndup (name.text, name.length);

      return gw_compose_name (text);
    }
  }
  return NULL;
}

/* The bytes from @i on. The last eight may overlap those before. */
static inline guint64
load_eight (GwName name, gsize i)
{
  return gw_swar_load (name.text + (i > 0 ? MIN (i, name.length - 8) : 0), name.text + name.length);
}

/* Sets the hash, and returns whether the name is ASCII. */
static inline gboolean
hash_key (Key *key)
{
  guint64 hash = 0, all = 0;

  for (gsize i = 0; i < key->name.length; i += 8) {
    guint64 eight = load_eight (key->name, i);

    all |= eight;
    hash = (hash ^ eight) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 32;
  }
  key->hash = (hash + key->name.length) * 0xbf58476d1ce4e5b9U >> 32;
  return (all & GW_SWAR_REPEAT (0x80)) == 0;
}

static inline void
key_init (Key *key, const GwNameTable *table, GwName name)
{
  *key = (Key){ name };
  if (!hash_key (key) && table->composes && (key->composed = dup_composed (name)) != NULL) {
    key->name = (GwName){ key->composed, strlen (key->composed) };
    hash_key (key);
  }
}

/* memcmp () would read on into the next line of the cache, which was not fetched. */
static inline gboolean
are_equal (GwName a, GwName b)
{
  if (a.length != b.length)
    return FALSE;
  for (gsize i = 0; i < a.length; i += 8)
    if (load_eight (a, i) != load_eight (b, i))
      return FALSE;
  return TRUE;
}

static inline GwName
get_name (const GwNameTable *self, guint32 index)
{
  return (GwName){ self->characters + self->offsets[index],
                   self->offsets[index + 1] - self->offsets[index] - 1 };
}

static gboolean
has_key (const GwNameTable *self, guint32 index, GwName key)
{
  GwName name = get_name (self, index);

  if (are_equal (name, key))
    return TRUE;

  g_autofree char *composed = self->composes ? dup_composed (name) : NULL;
  return composed != NULL && are_equal ((GwName){ composed, strlen (composed) }, key);
}

static inline Slot *
get_home (const GwNameTable *self, const Key *key)
{
  return &self->slots[key->hash >> (32 - self->n_bits)];
}

/* The slot of @key, or the free one where it belongs. */
static inline Slot *
find_slot (const GwNameTable *self, const Key *key)
{
  Slot *slot = get_home (self, key), *end = self->slots + ((gsize) 1 << self->n_bits);

  while (slot->taken != 0 &&
         (slot->hash != key->hash || !has_key (self, slot->taken - 1, key->name)))
    slot = slot + 1 < end ? slot + 1 : self->slots;
  return slot;
}

/* Returns its index + 1, or 0 if the table is full. */
static inline guint32
append (GwNameTable *self, GwName name)
{
  gsize used = self->offsets[self->n], needed = used + name.length + 1;

  if (self->n == GW_MAX_TOWERS)
    return 0;
  if (needed > self->room)
    self->characters = enlarge (self->characters, used, self->room = 4 * needed);
  if (self->n + 1 == self->n_offsets)
    self->offsets = enlarge (self->offsets, (self->n + 1) * sizeof (guint32),
                             (self->n_offsets *= 4) * sizeof (guint32));
  memcpy (self->characters + used, name.text, name.length);
  self->characters[needed - 1] = '\0';
  self->offsets[++self->n] = needed;
  return self->n;
}

/* NULL unless @name is a small number in its plainest spelling. */
static inline guint32 *
find_number_entry (GwNameTable *self, GwName name)
{
  guint32 number;

  if (!gw_swar_parse_number (name.text, name.length, &number) || number >= PAGE_NUMBERS * N_PAGES)
    return NULL;

  guint32 **page = &self->pages[number / PAGE_NUMBERS];
  if (*page == NULL)
    *page = g_new0 (guint32, PAGE_NUMBERS);
  return *page + number % PAGE_NUMBERS;
}

/* These two give GW_NONE if the table is full. */
static inline guint32
add_hashed (GwNameTable *self, GwName name, const Key *key)
{
  Slot *slot = find_slot (self, key);
  guint32 taken = slot->taken;

  if (taken == 0 && (taken = append (self, name)) != 0) {
    *slot = (Slot){ key->hash, taken };
    if (++self->n_hashed == 1U << (self->n_bits - 1))
      resize (self, self->n_bits + (self->n_bits < SMALL_BITS ? 4 : 1));
  }
  return taken - 1;
}

static guint32
add_one (GwNameTable *self, GwName name)
{
  guint32 *entry = find_number_entry (self, name);
  Key key;

  if (entry != NULL)
    return (*entry != 0 ? *entry : (*entry = append (self, name))) - 1;
  key_init (&key, self, name);

  guint32 index = add_hashed (self, name, &key);
  g_free (key.composed);
  return index;
}

/* Finds those of the @keys that are there, and leaves GW_NONE for the others, or in a rare doubt.
 * Each is three waits away: for its slot, its offset and its text. */
static void
find_known (const GwNameTable *self, const Key *keys, guint n, guint32 *indices)
{
  const Slot *last = self->slots + ((gsize) 1 << self->n_bits) - 1;
  guint known[BATCH], n_known = 0;

  for (guint i = 0; i < n; i++) {
    const Slot *slot = get_home (self, &keys[i]);

    while ((slot->taken != 0) & (slot->hash != keys[i].hash))
      slot = slot < last ? slot + 1 : self->slots;
    indices[i] = slot->taken - 1;
    __builtin_prefetch (&self->offsets[slot->taken]);
    known[n_known] = i;
    n_known += slot->taken != 0;
  }
  for (const guint *i = known; i < known + n_known; i++) {
    GwName name = get_name (self, indices[*i]);

    __builtin_prefetch (name.text);
    __builtin_prefetch (name.text + name.length);
  }
  for (const guint *i = known; i < known + n_known; i++)
    if (!are_equal (get_name (self, indices[*i]), keys[*i].name))
      indices[*i] = GW_NONE;
}

static inline gboolean
may_be_number (GwName name)
{
  return name.length > 0 && name.length <= 8 && g_ascii_isdigit (*name.text);
}

static void
add_batch (GwNameTable *self, const GwName *names, guint n, guint32 *indices)
{
  guint missing[BATCH], n_missing = 0;
  Key keys[BATCH];

  for (guint i = 0; i < n; i++) {
    key_init (&keys[i], self, names[i]);
    __builtin_prefetch (get_home (self, &keys[i]));
  }
  find_known (self, keys, n, indices);
  for (guint i = 0; i < n; i++) {
    missing[n_missing] = i;
    n_missing += indices[i] == GW_NONE;
  }
  for (const guint *i = missing; i < missing + n_missing; i++) {
    indices[*i] = may_be_number (names[*i]) ? add_one (self, names[*i])
                                            : add_hashed (self, names[*i], &keys[*i]);
  }
  for (guint i = 0; i < n; i++)
    if (keys[i].composed != NULL)
      g_free (keys[i].composed);
}

gboolean
gw_name_table_add (GwNameTable *table, const GwName *names, guint n, guint32 *indices)
{
  gboolean all_fit = TRUE;

  for (guint first = 0; first < n;) {
    guint n_taken = may_be_number (names[first]) ? 1 : MIN (n - first, BATCH);

    if (n_taken == 1)
      indices[first] = add_one (table, names[first]);
    else
      add_batch (table, names + first, n_taken, indices + first);
    first += n_taken;
  }
  for (guint i = 0; table->n == GW_MAX_TOWERS && i < n; i++) {
    all_fit &= indices[i] != GW_NONE;
    indices[i] = indices[i] != GW_NONE ? indices[i] : 0;
  }
  return all_fit;
}

guint32
gw_name_table_find (GwNameTable *table, GwName name)
{
  const guint32 *entry = find_number_entry (table, name);
  Key key;

  if (entry != NULL)
    return *entry - 1;
  key_init (&key, table, name);

  guint32 index = find_slot (table, &key)->taken - 1;
  g_free (key.composed);
  return index;
}

guint32
gw_name_table_count (const GwNameTable *table)
{
  return table->n;
}

GwTexts
gw_name_table_get_texts (const GwNameTable *table)
{
  return (GwTexts){ table->characters, table->offsets };
}
