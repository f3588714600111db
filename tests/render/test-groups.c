/* Marks that colour groups, made here without any puzzle. */
#include "render/legend.h"
#include "render/scene-painter.h"
#include "support/support.h"

#define SIDE 400
#define BACKGROUND 0x010203
#define N_THEMES (GW_THEME_DARK_CONTRAST + 1)

typedef struct {
  guint32 pixels[SIDE][SIDE];
} Picture;

static Picture *
draw (const GwDocument *document, GwMarks marks, GwTheme theme, double scale)
{
  Picture *picture = g_new (Picture, 1);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
    (guint8 *) picture->pixels, CAIRO_FORMAT_RGB24, SIDE, SIDE, sizeof picture->pixels[0]);
  cairo_t *cr = cairo_create (surface);
  GwScene scene = { document, marks, gw_palette_get (theme), { scale }, { 0, 0, SIDE, SIDE }, 1 };

  gw_set_colour (cr, BACKGROUND);
  cairo_paint (cr);
  /* Clear of the rulers. */
  scene.camera.origin = (GwPoint){ 50, 50 };
  gw_scene_draw (&scene, cr);
  gw_legend_draw (&scene, cr, (GwPoint){ 0, SIDE - 30 }, SIDE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return picture;
}

/* @x and @y count from the document's origin. */
static GwColour
probe (const Picture *picture, int x, int y)
{
  return picture->pixels[50 + y][50 + x] & 0xffffff;
}

static guint
count_colour (const Picture *picture, GwColour colour)
{
  guint n = 0;

  for (int y = 0; y < SIDE - 50; y++)
    for (int x = 0; x < SIDE - 50; x++)
      n += probe (picture, x, y) == colour;
  return n;
}

/* A square grid in four upright stripes, which are the groups 9 to 12. */
typedef struct {
  guint32 side;
  guint32 tag, tagged; /* the one cell that has the tag, or GW_NONE for all */
  GwAccent accent;
} Stripes;

static void
mark_stripes (const GwMarks *marks, guint32 first, const guint32 *columns, guint n, GwMark *out)
{
  const Stripes *stripes = marks->source;

  for (guint i = 0; i < n; i++) {
    gboolean has_tag = stripes->tagged == GW_NONE || stripes->tagged == first + columns[i];

    out[i] = (GwMark){ GW_ROLE_GROUP, stripes->accent, .heat = 7, .tag = has_tag ? stripes->tag : 0,
                       .group = 9 + 4 * columns[i] / stripes->side };
  }
}

/* The grid is 320 pixels wide. */
static Picture *
draw_stripes (Stripes stripes, GwTheme theme)
{
  g_autoptr (GwDocument) maze =
    gw_document_new_maze (gw_maze_new (stripes.side, stripes.side), GW_ENDS_BOTH);
  g_autoptr (GwDocument) document =
    gw_document_with_question (maze, &(GwQuestion){ .ends = GW_ENDS_NONE });
  GwMarks marks = { .cells = mark_stripes, .source = &stripes };

  return draw (document, marks, theme, 320 / GW_CELL_SIZE / stripes.side);
}

static void
test_cells_have_their_colour_at_every_size (void)
{
  for (guint32 side = 4; side <= 4096; side *= 4) {
    for (GwTheme theme = 0; theme < N_THEMES; theme++) {
      g_autofree Picture *picture = draw_stripes ((Stripes){ side }, theme);

      /* At four cells a side these are their centres, where a heat or an end would be. */
      for (int stripe = 0; stripe < 4; stripe++)
        g_assert_cmphex (probe (picture, 80 * stripe + 43, 43), ==,
                         gw_palette_group (gw_palette_get (theme), 9 + stripe));
      /* The grey ends share their shades with the edge of any digit. */
      if (theme == GW_THEME_PRINT)
        continue;
      g_assert_cmpuint (count_colour (picture, gw_palette_get (theme)->start), ==, 0);
      g_assert_cmpuint (count_colour (picture, gw_palette_get (theme)->exit), ==, 0);
    }
  }
}

static void
test_cells_show_no_heat (void)
{
  g_autofree Picture *picture = draw_stripes ((Stripes){ 4 }, GW_THEME_LIGHT);

  for (int y = 20; y < 60; y++)
    for (int x = 20; x < 60; x++)
      g_assert_cmphex (probe (picture, x, y), ==, probe (picture, 20, 20));
}

/* Cells of 10 pixels or less leave no gaps, so on them all that is white is a badge. */
static guint
count_white (Stripes stripes)
{
  g_autofree Picture *picture = draw_stripes (stripes, GW_THEME_LIGHT);

  return count_colour (picture, 0xffffff);
}

static void
test_a_badge_stays_legible (void)
{
  for (guint32 side = 4; side <= 1024; side *= 2) {
    guint32 middle = side / 2 * side + side / 2;

    g_assert_cmpuint (count_white ((Stripes){ side, side * side / 4, middle }), >, 60);
    g_assert_cmpuint (count_white ((Stripes){ side, side * side / 4, 0 }), >, 60);
  }
}

static void
test_a_badge_does_not_hide_its_group (void)
{
  g_assert_cmpuint (count_white ((Stripes){ 8, 1, 20 }), >, 60);
  g_assert_cmpuint (count_white ((Stripes){ 64, 1, 2080 }), ==, 0);
}

static void
test_badges_do_not_pile_up (void)
{
  g_autofree Picture *one = draw_stripes ((Stripes){ 64, 888, 0 }, GW_THEME_LIGHT);
  g_autofree Picture *all = draw_stripes ((Stripes){ 64, 888, GW_NONE }, GW_THEME_LIGHT);

  g_assert_cmpuint (count_colour (all, 0xffffff), >, 50 * count_colour (one, 0xffffff));
  for (int y = 0; y < 15; y++)
    for (int x = 0; x < 24; x++)
      g_assert_cmphex (probe (all, x, y), ==, probe (one, x, y));
}

static void
test_waiting_cells_are_ringed (void)
{
  g_autofree Picture *plain = draw_stripes ((Stripes){ 4 }, GW_THEME_LIGHT);
  g_autofree Picture *waiting =
    draw_stripes ((Stripes){ 4, .accent = GW_ACCENT_WAITING }, GW_THEME_LIGHT);

  g_assert_cmpuint (count_colour (plain, gw_palette_get (GW_THEME_LIGHT)->ink), ==, 0);
  g_assert_cmpuint (count_colour (waiting, gw_palette_get (GW_THEME_LIGHT)->ink), >, 16 * 50);
}

static void
test_ends_are_drawn_if_there_are_any (void)
{
  const GwColour start = gw_palette_get (GW_THEME_LIGHT)->start;
  GwMaze *bare = gw_maze_new (3, 3);

  gw_maze_set_ends (bare, GW_END_START, (GwCells){ 0 });
  gw_maze_set_ends (bare, GW_END_EXIT, (GwCells){ 0 });

  g_autoptr (GwDocument) with = gw_document_new_maze (gw_maze_new (3, 3), GW_ENDS_BOTH);
  g_autoptr (GwDocument) without = gw_document_new_maze (bare, GW_ENDS_BOTH);
  g_autofree Picture *shown = draw (with, (GwMarks){ 0 }, GW_THEME_LIGHT, 1);
  g_autofree Picture *missing = draw (without, (GwMarks){ 0 }, GW_THEME_LIGHT, 1);
  g_assert_cmphex (probe (shown, 20, 20), ==, start);
  g_assert_cmphex (probe (missing, 20, 20), ==, probe (shown, 60, 20));
}

static GwMark
mark_by_index (const GwMarks *marks, guint32 index)
{
  return (GwMark){ GW_ROLE_GROUP, .group = index, .tag = 5 };
}

/* A chain whose first two towers are 200 pixels apart, and whose others are far out of view. */
static void
test_towers_and_wires_have_their_colour_at_every_size (void)
{
  const GwPalette *palette = gw_palette_get (GW_THEME_DARK);
  const guint32 n = 12000;
  g_autoptr (GwNetwork) chain = gw_test_chain (n);
  g_autofree GwPoint *positions = g_new (GwPoint, n);

  for (guint round = 0; round < 8; round++) {
    double scale = pow (0.4, round);

    for (guint32 tower = 0; tower < n; tower++)
      positions[tower] = (GwPoint){ tower == 0 ? 0 : 200 / scale, tower < 2 ? 0 : -1000 / scale };

    g_autoptr (GwDocument) document =
      gw_document_new_network (gw_network_with_positions (chain, positions), GW_ENDS_NONE);
    g_autofree Picture *picture =
      draw (document, (GwMarks){ mark_by_index, mark_by_index, .cut_wire = GW_NONE }, GW_THEME_DARK,
            scale);
    g_assert_cmpuint (count_colour (picture, palette->groups[0]), >, 0);
    g_assert_cmpuint (count_colour (picture, palette->groups[1]), >, 0);
    g_assert_cmpuint (count_colour (picture, palette->groups[2]), ==, 0);
    if (round == 0)
      g_assert_cmphex (probe (picture, 100, 0), ==, palette->groups[0]);
  }
}

static void
test_the_legend_shows_swatches (void)
{
  g_autoptr (GwDocument) document = gw_document_new_maze (gw_maze_new (1, 2), GW_ENDS_BOTH);
  GwMarks marks = { 0 };

  gw_marks_add_key (&marks, GW_KEY_GROUPS, "regions");

  g_autofree Picture *picture = draw (document, marks, GW_THEME_LIGHT, 1);
  for (guint i = 0; i < 3; i++)
    g_assert_cmphex (picture->pixels[SIDE - 18][8 + 16 * i] & 0xffffff, ==,
                     gw_palette_get (GW_THEME_LIGHT)->groups[i]);
}

static void
test_a_long_key_says_that_it_is_cut (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 300; i++) {
    GwMarks marks = { 0 };

    gw_marks_add_key (&marks, GW_KEY_RAMP, g_string_prepend (text, i % 2 == 0 ? "탑" : "a")->str);
    g_assert_true (g_utf8_validate (marks.keys[0].text, -1, NULL));
    if (text->len < 200 || !g_str_has_suffix (marks.keys[0].text, "…"))
      g_assert_cmpstr (marks.keys[0].text, ==, text->str);
  }
}

/* How far apart two colours are for an eye that cannot tell red from green. */
static double
measure_without_red_and_green (GwColour a, GwColour b)
{
  int red = (int) (a >> 16) - (int) (b >> 16),
      green = (int) (a >> 8 & 0xff) - (int) (b >> 8 & 0xff);

  return hypot (0.3 * red + 0.7 * green, (int) (a & 0xff) - (int) (b & 0xff));
}

static void
test_colours_are_told_apart (void)
{
  for (GwTheme theme = 0; theme < N_THEMES; theme++) {
    const GwPalette *palette = gw_palette_get (theme);

    for (guint32 group = 0; group < GW_GROUP_COLOURS; group++) {
      GwColour colour = gw_palette_group (palette, group);
      const GwColour others[] = { gw_palette_group (palette, group + 1), palette->wall,
                                  palette->floor, palette->paper };

      for (guint i = 0; i < G_N_ELEMENTS (others); i++)
        g_assert_cmpfloat (measure_without_red_and_green (colour, others[i]), >, 30);
      if (theme == GW_THEME_PRINT)
        g_assert_cmphex (colour, ==, (colour & 0xff) * 0x010101);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/groups/cells", test_cells_have_their_colour_at_every_size);
  g_test_add_func ("/groups/no-heat", test_cells_show_no_heat);
  g_test_add_func ("/groups/waiting", test_waiting_cells_are_ringed);
  g_test_add_func ("/groups/badge-stays-legible", test_a_badge_stays_legible);
  g_test_add_func ("/groups/badge-hides-no-group", test_a_badge_does_not_hide_its_group);
  g_test_add_func ("/groups/badges-do-not-pile-up", test_badges_do_not_pile_up);
  g_test_add_func ("/groups/ends", test_ends_are_drawn_if_there_are_any);
  g_test_add_func ("/groups/towers-and-wires",
                   test_towers_and_wires_have_their_colour_at_every_size);
  g_test_add_func ("/groups/legend", test_the_legend_shows_swatches);
  g_test_add_func ("/groups/long-key", test_a_long_key_says_that_it_is_cut);
  g_test_add_func ("/groups/colours", test_colours_are_told_apart);
  return g_test_run ();
}
