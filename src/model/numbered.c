#include "model/numbered.h"

#include "base/parallel-for.h"
#include "model/builder.h"
#include "model/shared.h"

/* From so many towers on, one thread names them while another joins them. */
#define MANY_TOWERS 100000

/* Which of 64 numbers are towers, and how many towers have lower ones. A million numbers then fit
 * the processor's cache, where a table of their towers would not. */
typedef struct {
  guint64 used;
  guint32 n_before;
} Block;

typedef struct {
  Block *blocks;
  guint32 lowest, highest, n_towers;
} Numbers;

static void
use_number (Block *blocks, guint32 number)
{
  blocks[number / 64].used |= G_GUINT64_CONSTANT (1) << number % 64;
}

static void
use_range (Block *blocks, guint32 lowest, guint32 highest)
{
  for (guint32 block = lowest / 64; block <= highest / 64; block++)
    blocks[block].used = G_MAXUINT64;
  blocks[lowest / 64].used <<= lowest % 64;
  blocks[highest / 64].used &= G_MAXUINT64 >> (63 - highest % 64);
}

static Numbers
collect_numbers (Block *blocks, const GwWire *wires, guint32 n_wires, GwNumberRange range)
{
  Numbers self = { blocks, range.lowest, range.highest };

  if (range.all)
    use_range (self.blocks, self.lowest, self.highest);
  for (guint32 i = 0; !range.all && i < n_wires; i++) {
    use_number (self.blocks, wires[i].a);
    use_number (self.blocks, wires[i].b);
  }
  for (guint32 block = self.lowest / 64; block <= self.highest / 64; block++) {
    self.blocks[block].n_before = self.n_towers;
    self.n_towers += __builtin_popcountll (self.blocks[block].used);
  }
  return self;
}

static inline guint32
find_tower (const Numbers *self, guint32 number)
{
  const Block *block = &self->blocks[number / 64];

  if (self->highest - self->lowest + 1 == self->n_towers)
    return number - self->lowest;
  return block->n_before +
         __builtin_popcountll (block->used & ((G_GUINT64_CONSTANT (1) << number % 64) - 1));
}

static guint
count_digits (guint32 number)
{
  guint n = 1;

  for (guint64 power = 10; power <= number; power *= 10)
    n++;
  return n;
}

/* Ten numbers in a row share all digits but the last, so those are worked out once. */
typedef struct {
  guint32 tens;
  guint length;
  char digits[12];
} Stem;

static Stem
stem_new (guint32 tens)
{
  Stem stem = { tens, tens > 0 ? count_digits (tens) : 0 };

  for (guint i = stem.length; i-- > 0; tens /= 10)
    stem.digits[i] = (char) ('0' + tens % 10);
  return stem;
}

static GwTexts
name_towers (Numbers numbers)
{
  Stem stem = stem_new (0);
  gsize size = (gsize) numbers.n_towers * (count_digits (numbers.highest) + 1) + sizeof stem.digits;
  char *characters = gw_shared_new (size, NULL, 0), *out = characters;
  guint32 *offsets = gw_shared_new ((numbers.n_towers + 1) * sizeof *offsets, NULL, 0), tower = 0;

  for (guint32 block = numbers.lowest / 64; block <= numbers.highest / 64; block++) {
    for (guint64 left = numbers.blocks[block].used; left != 0; left &= left - 1) {
      guint32 number = block * 64 + __builtin_ctzll (left);

      if (number / 10 != stem.tens)
        stem = stem_new (number / 10);
      memcpy (out, stem.digits, sizeof stem.digits);
      out[stem.length] = (char) ('0' + number % 10);
      out += stem.length + 2;
      offsets[++tower] = out - characters;
    }
  }
  return (GwTexts){ characters, offsets };
}

static GwWire *
join_towers (Numbers numbers, const GwWire *wires, guint32 n_wires)
{
  GwWire *joined = gw_shared_new (n_wires * sizeof *joined, NULL, 0);

  for (guint32 i = 0; i < n_wires; i++)
    joined[i] = (GwWire){ find_tower (&numbers, wires[i].a), find_tower (&numbers, wires[i].b) };
  return joined;
}

typedef struct {
  GwNetwork *network;
  Numbers numbers;
  const GwWire *wires;
} Filling;

static void
fill_halves (gpointer data, guint32 first, guint32 end)
{
  const Filling *self = data;
  GwNetwork *network = self->network;

  if (first == 0)
    network->names = name_towers (self->numbers);
  if (end == 2)
    network->graph.wires = join_towers (self->numbers, self->wires, network->graph.n_wires);
}

GwNetwork *
gw_network_new_numbered (const GwWire *wires, guint32 n_wires, GwNumberRange range, guint32 start,
                         GError **error)
{
  g_autofree Block *blocks = g_new0 (Block, range.highest / 64 + 1);
  Numbers numbers = collect_numbers (blocks, wires, n_wires, range);

  if (!gw_network_check_size (numbers.n_towers, n_wires, error))
    return NULL;

  GwNetwork *network = gw_network_new ();
  network->graph = (GwGraph){ .n_towers = numbers.n_towers, .n_wires = n_wires };
  network->start = start;
  gw_parallel_for (fill_halves, &(Filling){ network, numbers, wires }, 2,
                   numbers.n_towers >= MANY_TOWERS ? 1 : 2, NULL);
  return network;
}
