/* Random mazes, drawn as generators, screenshots and scanners show them. */
#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/examples.h"

#define ROWS 15
#define COLUMNS 19
#define MARGIN 50
#define BLACK 0x000000ff
#define WHITE 0xffffffff

typedef enum {
  FRAME = 1 << 0,
  SURROUND = 1 << 1,
  TITLE = 1 << 2,
  ARROWS = 1 << 3,
  ROUND_CAPS = 1 << 4,
  SOLUTION = 1 << 5,
  SPOTS = 1 << 6, /* green and red, in place of gaps */
  CLOSED = 1 << 7,
  SEAMS = 1 << 8,
  RESIZED = 1 << 9,
  JPEG = 1 << 10,
} Extras;

typedef struct {
  guint32 wall, ground; /* RGBA */
  int thickness, passage;
  Extras extras;
  const char *note; /* a part of the notes; NULL if there are none */
} Style;

/* As gw_test_spell_maze () spells it, with the way from start to exit besides. */
typedef struct {
  char cells[ROWS][COLUMNS + 1];
  gboolean is_on_way[ROWS][COLUMNS];
} Plan;

/* Digs depth first from the top left room, so the stack is the way when it reaches the last. */
static Plan
make_plan (guint32 seed, Extras extras)
{
  static const int steps[][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  int stack[ROWS * COLUMNS][2] = { { 1, 1 } }, n = 1, inset = (extras & (SPOTS | CLOSED)) != 0;
  Plan plan = { 0 };

  for (int row = 0; row < ROWS; row++) {
    memset (plan.cells[row], '#', COLUMNS);
    plan.cells[row][COLUMNS] = row + 1 < ROWS ? '/' : '\0';
  }
  plan.cells[1][1] = '.';
  while (n > 0) {
    int row = stack[n - 1][0], column = stack[n - 1][1], n_before = n;
    guint32 first = gw_test_pick (rand, 4);

    for (int i = 0; i < n && row == ROWS - 2 && column == COLUMNS - 2; i++)
      plan.is_on_way[stack[i][0]][stack[i][1]] = TRUE;
    for (guint32 i = 0; i < 4 && n == n_before; i++) {
      const int *step = steps[(first + i) % 4];
      int y = row + 2 * step[0], x = column + 2 * step[1];

      if (y < 0 || y >= ROWS || x < 0 || x >= COLUMNS || plan.cells[y][x] != '#')
        continue;
      for (int k = 1; k <= 2; k++, n++) {
        stack[n][0] = row + k * step[0];
        stack[n][1] = column + k * step[1];
        plan.cells[stack[n][0]][stack[n][1]] = '.';
      }
    }
    n -= n == n_before ? 2 : 0;
  }
  plan.cells[inset][1] = 'S';
  plan.cells[ROWS - 1 - inset][COLUMNS - 2] = 'E';
  return plan;
}

static void
fill (GdkPixbuf *pixbuf, int x, int y, int width, int height, guint32 colour)
{
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (pixbuf, x, y, width, height);

  gdk_pixbuf_fill (part, colour);
}

static void
fill_disc (GdkPixbuf *pixbuf, int left, int top, int size, guint32 colour)
{
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      if (hypot (2 * x + 1 - size, 2 * y + 1 - size) <= size)
        fill (pixbuf, left + x, top + y, 1, 1, colour);
}

static int
locate (const Style *style, int line)
{
  return MARGIN + line / 2 * (style->thickness + style->passage) + line % 2 * style->thickness;
}

static void
draw_cell (GdkPixbuf *pixbuf, const Style *style, const Plan *plan, int row, int column)
{
  int x = locate (style, column), y = locate (style, row), width = locate (style, column + 1) - x,
      height = locate (style, row + 1) - y, along = column % 2 * width, down = row % 2 * height,
      reach = style->thickness / 2;
  char cell = plan->cells[row][column];

  if (cell == '#' && !(style->extras & ROUND_CAPS))
    fill (pixbuf, x, y, width, height, style->wall);
  else if (cell == '#' && along > 0)
    fill (pixbuf, x - reach, y, width + 2 * reach, height, style->wall);
  else if (cell == '#' && down > 0)
    fill (pixbuf, x, y - reach, width, height + 2 * reach, style->wall);
  else if (cell == '#')
    fill_disc (pixbuf, x, y, width, style->wall);
  else if (cell != '.' && (style->extras & SPOTS))
    fill_disc (pixbuf, x + 2, y + 2, width - 4, cell == 'S' ? 0x00b000ff : 0xff0000ff);
  else if (plan->is_on_way[row][column] && (style->extras & SOLUTION))
    fill (pixbuf, x + width / 4, y + height / 4, (width + 1) / 2, (height + 1) / 2, 0x000070ff);
  if (style->extras & SEAMS) {
    fill (pixbuf, x, y, width, 1, BLACK);
    fill (pixbuf, x, y + height - 1, width, 1, BLACK);
    fill (pixbuf, x, y, 1, height, BLACK);
    fill (pixbuf, x + width - 1, y, 1, height, BLACK);
  }
}

static GdkPixbuf *
draw (const Style *style, const Plan *plan)
{
  int width = locate (style, COLUMNS) + MARGIN, height = locate (style, ROWS) + MARGIN;
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, style->ground == 0, 8, width, height);

  gdk_pixbuf_fill (pixbuf, style->extras & SURROUND ? 0x202124ff : style->ground);
  if (style->extras & FRAME)
    fill (pixbuf, 12, 12, width - 24, height - 24, BLACK);
  fill (pixbuf, 15, 15, width - 30, height - 30, style->ground);
  for (int i = 0; i < 8 && (style->extras & TITLE); i++) {
    fill_disc (pixbuf, 90 + 12 * i, 20, 10, style->wall);
    fill_disc (pixbuf, 92 + 12 * i, 22, 6, style->ground);
  }
  for (int i = 0; i < 5 && (style->extras & ARROWS); i++) {
    fill (pixbuf, locate (style, 1) + 2 + i, MARGIN - 8 + 2 * i, 10 - 2 * i, 2, style->wall);
    fill (pixbuf, locate (style, COLUMNS - 2) + 2 + i, height - MARGIN - 2 + 2 * i, 10 - 2 * i, 2,
          style->wall);
  }
  for (int row = 0; row < ROWS; row++)
    for (int column = 0; column < COLUMNS; column++)
      draw_cell (pixbuf, style, plan, row, column);
  return pixbuf;
}

static GBytes *
encode (GdkPixbuf *pixbuf, Extras extras)
{
  double scale = extras & RESIZED ? 0.83 : 1;
  g_autoptr (GdkPixbuf) scaled =
    gdk_pixbuf_scale_simple (pixbuf, (int) (scale * gdk_pixbuf_get_width (pixbuf)),
                             (int) (scale * gdk_pixbuf_get_height (pixbuf)), GDK_INTERP_BILINEAR);
  char *data;
  gsize size;

  g_assert_true (
    gdk_pixbuf_save_to_buffer (scaled, &data, &size, extras & JPEG ? "jpeg" : "png", NULL, NULL));
  return g_bytes_new_take (data, size);
}

static GwInput *
read_drawing (const Style *style, const Plan *plan, const GwRequest *request, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = draw (style, plan);
  g_autoptr (GBytes) bytes = encode (pixbuf, style->extras);

  return gw_input_read (bytes, request, NULL, error);
}

static void
check_notes (const GwCase *one, const char *part)
{
  g_autofree char *notes = gw_notes_join (one->notes, " ");

  if (part == NULL || strstr (notes, part) == NULL)
    g_assert_cmpstr (notes, ==, part != NULL ? part : "");
}

static void
check_style (gconstpointer data)
{
  const Style *style = data;

  for (guint32 seed = 1; seed <= 3; seed++) {
    Plan plan = make_plan (seed, style->extras);
    g_autoptr (GwInput) input = read_drawing (style, &plan, &(GwRequest){ 0 }, NULL);
    const GwCase *one = gw_input_get_case (input, 0);

    gw_assert_spelled (gw_test_spell_maze (one->document->maze), (const char *) plan.cells);
    check_notes (one, style->note);
    g_assert_cmpint (one->lacks_ends, ==, (style->extras & CLOSED) != 0);
    g_assert_null (one->backdrop);
  }
}

static void
test_rings_fit_no_grid (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 200);

  gdk_pixbuf_fill (pixbuf, WHITE);
  for (int inset = 5; inset < 90; inset += 20) {
    fill_disc (pixbuf, inset, inset, 200 - 2 * inset, BLACK);
    fill_disc (pixbuf, inset + 3, inset + 3, 194 - 2 * inset, WHITE);
    fill (pixbuf, 95, inset, 10, 5, WHITE);
  }

  g_autoptr (GBytes) bytes = encode (pixbuf, 0);
  g_autoptr (GwInput) input = gw_input_read (bytes, &(GwRequest){ 0 }, NULL, NULL);
  check_notes (gw_input_get_case (input, 0), "fits no grid");
  check_notes (gw_input_get_case (input, 0), "(--start and --exit).");
  g_assert_true (gw_input_get_case (input, 0)->lacks_ends);
}

static void
test_given_ends_are_no_guess (void)
{
  Plan plan = make_plan (1, CLOSED);
  GwRequest request = { .starts = (char *[]){ "2,2", NULL }, .exits = (char *[]){ "4,4", NULL } };
  g_autoptr (GwInput) input = read_drawing (&(Style){ BLACK, WHITE, 2, 14 }, &plan, &request, NULL);

  check_notes (gw_input_get_case (input, 0), NULL);
  g_assert_false (gw_input_get_case (input, 0)->lacks_ends);
}

static void
test_backdrop_lies_under_the_cells (void)
{
  Plan plan = make_plan (1, CLOSED);
  g_autoptr (GwInput) input = read_drawing (&(Style){ 0x1f3a93ff, WHITE, 3, 14, FRAME }, &plan,
                                            &(GwRequest){ .is_for_window = TRUE }, NULL);
  const GwCase *one = gw_input_get_case (input, 0);
  const guint32 *argb = g_bytes_get_data (one->backdrop, NULL);
  guint32 width = one->backdrop_width, height = one->backdrop_height;

  g_assert_cmpuint (g_bytes_get_size (one->backdrop), ==, 4 * width * height);
  for (guint32 y = 0; y < height; y++) {
    for (guint32 x = 0; x < width; x++) {
      char cell =
        plan.cells[(2 * y + 1) * ROWS / (2 * height)][(2 * x + 1) * COLUMNS / (2 * width)];

      g_assert_cmphex (argb[y * width + x], ==, cell == '#' ? 0xff1f3a93 : 0xffffffff);
    }
  }
}

static void
test_choosing_the_wall (void)
{
  static const struct {
    const char *wall;
    gboolean finds_maze;
  } choices[] = { { "dark", TRUE }, { "#1F3A93", TRUE }, { "light" }, { "#ff0000" } };
  static const char *const refused[] = { "blue", "#1f3a9", "#1f3a93\n", "", "#ffd000" };
  static const Style style = { 0x1f3a93ff, WHITE, 3, 14, SPOTS };
  Plan plan = make_plan (1, style.extras);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++) {
    g_autoptr (GwInput) input =
      read_drawing (&style, &plan, &(GwRequest){ .wall = choices[i].wall }, NULL);
    const GwCase *one = gw_input_get_case (input, 0);
    g_autofree char *spelled = gw_test_spell_maze (one->document->maze);

    g_assert_cmpint (g_str_equal (spelled, plan.cells), ==, choices[i].finds_maze);
    g_assert_cmpuint (one->offers->len, ==, 6);
    for (guint k = 0; k < one->offers->len; k++) {
      const GwOffer *offer = one->offers->pdata[k];

      g_assert_cmpint (offer->is_taken, ==, !g_ascii_strcasecmp (offer->value, choices[i].wall));
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_drawing (&style, &plan, &(GwRequest){ .wall = refused[i] }, &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_USAGE);
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    Style style;
  } styles[] = {
    { "/drawings/blue", { 0x1f3a93ff, WHITE, 2, 14 } },
    { "/drawings/brown-on-buff", { 0x8b4513ff, 0xf5deb3ff, 4, 14, JPEG } },
    { "/drawings/red", { 0xd02020ff, WHITE, 3, 14, RESIZED } },
    { "/drawings/grey-hairlines", { 0x999999ff, WHITE, 1, 14, RESIZED } },
    { "/drawings/light-on-dark", { WHITE, BLACK, 2, 14, 0, "(--wall dark)" } },
    { "/drawings/light-with-spots", { WHITE, BLACK, 2, 14, SPOTS, "(--wall dark)" } },
    { "/drawings/light-on-nothing", { WHITE, 0, 2, 14, 0, "(--wall dark)" } },
    { "/drawings/coloured-pixels", { 0x2060e0ff, WHITE, 1, 1 } },
    { "/drawings/frame", { BLACK, WHITE, 2, 14, FRAME, "left out" } },
    { "/drawings/frame-with-spots", { BLACK, WHITE, 2, 14, FRAME | SPOTS, "left out" } },
    { "/drawings/screenshot", { BLACK, WHITE, 8, 8, SURROUND | RESIZED | JPEG, "left out" } },
    { "/drawings/title", { BLACK, WHITE, 2, 14, TITLE, "left out" } },
    { "/drawings/arrows", { BLACK, WHITE, 3, 14, ARROWS, "left out" } },
    { "/drawings/round-caps", { BLACK, WHITE, 6, 14, ROUND_CAPS } },
    { "/drawings/solution", { BLACK, WHITE, 2, 14, SOLUTION } },
    { "/drawings/closed", { BLACK, WHITE, 2, 14, CLOSED, "(--start and --exit)" } },
    { "/drawings/everything",
      { 0x1f3a93ff, WHITE, 4, 16, FRAME | SURROUND | TITLE | ARROWS | ROUND_CAPS | RESIZED | JPEG,
        "left out" } },
    { "/drawings/seams", { 0x282828ff, WHITE, 16, 16, SEAMS | SPOTS } },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    g_test_add_data_func (styles[i].name, &styles[i].style, check_style);
  g_test_add_func ("/drawings/rings-fit-no-grid", test_rings_fit_no_grid);
  g_test_add_func ("/drawings/given-ends-are-no-guess", test_given_ends_are_no_guess);
  g_test_add_func ("/drawings/backdrop-lies-under-the-cells", test_backdrop_lies_under_the_cells);
  g_test_add_func ("/drawings/choosing-the-wall", test_choosing_the_wall);
  return g_test_run ();
}
