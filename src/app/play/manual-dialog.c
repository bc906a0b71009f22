/* The dialog that starts a manual step. */
#include "app/play/playing-private.h"

#include "app/class.h"
#include "engine/manual.h"

typedef enum {
    NEEDS_PLAYER = 1 << 0,
    NEEDS_POINTS = 1 << 1,
    NEEDS_FIGURE = 1 << 2,
    NEEDS_BOARD_TOKEN = 1 << 3,
    NEEDS_HAND_TOKEN = 1 << 4,
} Needs;

/* The rows of the form, in that order. */
static const char *const rows[] = {"player", "points", "figure", "board_token", "hand_token"};

typedef struct {
    const char *title;
    const TmVerb *verb;
    guint needs;
    gboolean source, target; /* The places to pick on the board */
    gboolean takes;          /* From the player */
} Change;

static const Change changes[] = {
    {N_("Add points"), &tm_verb_manual_points, .needs = NEEDS_PLAYER | NEEDS_POINTS},
    {N_("Take points"), &tm_verb_manual_points, NEEDS_PLAYER | NEEDS_POINTS, .takes = TRUE},
    {N_("Add a figure"), &tm_verb_manual_add, NEEDS_PLAYER | NEEDS_FIGURE, .target = TRUE},
    {N_("Move a figure"), &tm_verb_manual_move, .source = TRUE, .target = TRUE},
    {N_("Remove a figure"), &tm_verb_manual_move, .source = TRUE},
    {N_("Add a token"), &tm_verb_manual_token, NEEDS_BOARD_TOKEN, .target = TRUE},
    {N_("Move a token"), &tm_verb_manual_token, NEEDS_BOARD_TOKEN, .source = TRUE, .target = TRUE},
    {N_("Remove a token"), &tm_verb_manual_token, NEEDS_BOARD_TOKEN, .source = TRUE},
    {N_("Give a player a token"), &tm_verb_manual_hand, .needs = NEEDS_PLAYER | NEEDS_HAND_TOKEN},
    {N_("Take a player’s token"), &tm_verb_manual_hand, NEEDS_PLAYER | NEEDS_HAND_TOKEN, .takes = TRUE},
};

/* A component, or one card of a deck. */
typedef struct {
    const TmComponent *component;
    const char *item;
} Piece;

typedef struct {
    TmPlaying *playing;
    GHashTable *widgets;                /* By id. The dialog owns them */
    GPtrArray *changes;                 /* Those that this game allows */
    GArray *board_tokens, *hand_tokens; /* Of Piece */
} Form;

static void free_form(gpointer data)
{
    Form *form = data;
    g_hash_table_unref(form->widgets);
    g_ptr_array_unref(form->changes);
    g_array_unref(form->board_tokens);
    g_array_unref(form->hand_tokens);
    g_free(form);
}

static gpointer widget_of(const Form *form, const char *id)
{
    return g_hash_table_lookup(form->widgets, id);
}

static guint selected(const Form *form, const char *id)
{
    return gtk_drop_down_get_selected(widget_of(form, id));
}

static void add_item(const Form *form, const char *id, const char *title)
{
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(widget_of(form, id))), title);
}

/* NULL if the change needs none. */
static const Piece *chosen_piece(const Form *form, const Change *change)
{
    if (change->needs & NEEDS_BOARD_TOKEN)
        return &g_array_index(form->board_tokens, Piece, selected(form, "board_token"));
    return change->needs & NEEDS_HAND_TOKEN
               ? &g_array_index(form->hand_tokens, Piece, selected(form, "hand_token"))
               : NULL;
}

/* A token in a player's colour needs its player, and a number of the table's needs none. */
static guint needs_of(const Form *form, const Change *change)
{
    const Piece *piece = chosen_piece(form, change);
    if (!piece)
        return change->needs;
    gboolean has_player = change->needs & NEEDS_BOARD_TOKEN ? piece->component->owned && !change->source
                                                            : piece->component->per_player || piece->item;
    return has_player ? change->needs | NEEDS_PLAYER : change->needs & ~(guint)NEEDS_PLAYER;
}

static void list_pieces(Form *form, const TmRuleset *rules)
{
    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++) {
        Piece piece = {*each, NULL};
        if (!tm_component_is_shown(*each))
            continue;
        if (tm_component_is_on_board(*each)) {
            g_array_append_val(form->board_tokens, piece);
            add_item(form, "board_token", tm_token_title_in(rules, (*each)->name));
        }
        if (tm_component_has_setting(*each) && (*each)->kind != TM_COMPONENT_DIE) {
            g_array_append_val(form->hand_tokens, piece);
            add_item(form, "hand_token", tm_counter_title_in(rules, (*each)->name));
        }
        for (const TmFacet *face = (*each)->faces; (*each)->kind == TM_COMPONENT_DECK && face->name; face++) {
            piece.item = face->name;
            g_array_append_val(form->hand_tokens, piece);
            add_item(form, "hand_token", tm_token_title_in(rules, face->name));
        }
    }
}

static void show_rows(Form *form)
{
    guint needs = needs_of(form, form->changes->pdata[selected(form, "change")]);
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
        gtk_widget_set_visible(widget_of(form, rows[i]), (needs & TM_BIT(i)) != 0);
}

static void fill_form(Form *form, const TmGame *game)
{
    const TmRuleset *rules = tm_game_rules(game);
    TmCast cast = tm_scenario_model_get_cast(form->playing->model);
    list_pieces(form, rules);
    guint lacking =
        (form->board_tokens->len ? 0 : NEEDS_BOARD_TOKEN) | (form->hand_tokens->len ? 0 : NEEDS_HAND_TOKEN);
    for (const Change *change = changes; change < changes + G_N_ELEMENTS(changes); change++) {
        if (change->needs & lacking)
            continue;
        g_ptr_array_add(form->changes, (gpointer)change);
        add_item(form, "change", _(change->title));
    }
    for (TmPlayer player = 0; player < tm_ruleset_n_players(rules); player++)
        add_item(form, "player", tm_cast_name(&cast, player));
    for (guint kind = 0; kind < tm_ruleset_n_figures(rules); kind++)
        add_item(form, "figure",
                 tm_figure_title_in(rules, tm_ruleset_figure_name(rules, (TmFigureKind)kind)));
    gtk_drop_down_set_selected(widget_of(form, "player"), tm_game_active_player(game));
}

static TmAction read_form(const Form *form, const Change *change)
{
    const Piece *piece = chosen_piece(form, change);
    TmAction action = tm_action_new(change->needs & NEEDS_BOARD_TOKEN ? tm_manual_token_verb(piece->component)
                                                                      : change->verb);
    gboolean gives_up = change->takes && !(change->needs & NEEDS_POINTS);
    gtk_spin_button_update(widget_of(form, "points"));
    int points = gtk_spin_button_get_value_as_int(widget_of(form, "points"));
    if (needs_of(form, change) & NEEDS_PLAYER)
        (gives_up ? &action.source : &action.target)->player = (TmPlayer)selected(form, "player");
    if (change->needs & NEEDS_POINTS)
        action.value = (guint32)(change->takes ? -points : points);
    if (change->needs & NEEDS_FIGURE)
        action.target.kind = (TmFigureKind)selected(form, "figure");
    if (piece)
        action.value = g_quark_from_string(piece->component->name);
    if (piece && piece->item)
        action.second = g_quark_from_string(piece->item);
    if (change->needs & NEEDS_HAND_TOKEN && !(needs_of(form, change) & NEEDS_PLAYER)) {
        action.verb = &tm_verb_manual_count;
        action.second = (guint32)(change->takes ? -1 : 1);
    }
    return action;
}

static void play_at_once(TmPlaying *self, const TmAction *action, const char *caption)
{
    g_autoptr(TmGame) game = tm_timeline_resume(tm_workspace_get_timeline(self->workspace),
                                                tm_workspace_get_point(self->workspace));
    g_auto(TmVerdict) verdict = {0};
    if (tm_game_check(game, action, &verdict)) {
        tm_workspace_play(self->workspace, *action, TM_NO_PLAYER, caption);
        return;
    }
    TmCast cast = tm_scenario_model_get_cast(self->model);
    g_autoptr(TmExplanation) reason = tm_explain_breach(game, &cast, tm_verdict_find(&verdict, NULL));
    tm_view_toast(self->view, tm_text_plain(reason->text));
}

static void on_confirmed(Form *form)
{
    const Change *change = form->changes->pdata[selected(form, "change")];
    TmAction action = read_form(form, change);
    g_autofree char *caption = g_strstrip(g_strdup(gtk_editable_get_text(widget_of(form, "caption"))));
    if (change->source || change->target)
        tm_playing_ask(form->playing, &action, change->source, change->target, caption);
    else
        play_at_once(form->playing, &action, caption);
}

static Form *form_new(TmPlaying *playing, GtkBuilder *builder)
{
    g_autoptr(TmGame) game = tm_timeline_resume(tm_workspace_get_timeline(playing->workspace),
                                                tm_workspace_get_point(playing->workspace));
    Form *form = g_new(Form, 1);
    *form = (Form){playing, g_hash_table_new(g_str_hash, g_str_equal), g_ptr_array_new(),
                   g_array_new(FALSE, FALSE, sizeof(Piece)), g_array_new(FALSE, FALSE, sizeof(Piece))};
    g_autoptr(GSList) objects = gtk_builder_get_objects(builder);
    for (const GSList *object = objects; object; object = object->next)
        if (GTK_IS_WIDGET(object->data))
            g_hash_table_insert(form->widgets, (gpointer)gtk_buildable_get_buildable_id(object->data),
                                object->data);
    fill_form(form, game);
    show_rows(form);
    /* It opens with the most rows. If it shrank, its buttons would slip from under the pointer. */
    GtkWidget *grid = gtk_widget_get_parent(widget_of(form, "change"));
    int height = 0;
    gtk_widget_measure(grid, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    gtk_widget_set_size_request(grid, -1, height);
    return form;
}

void tm_playing_ask_manual_step(TmPlaying *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("play/manual-dialog.ui"));
    Form *form = form_new(self, builder);
    GtkWindow *dialog = widget_of(form, "dialog");
    g_object_set_data_full(G_OBJECT(dialog), "form", form, free_form);
    for (const char *const *id = (const char *const[]){"change", "board_token", "hand_token", NULL}; *id;
         id++)
        g_signal_connect_swapped(widget_of(form, *id), "notify::selected", G_CALLBACK(show_rows), form);
    g_signal_connect_swapped(dialog, "response::add", G_CALLBACK(on_confirmed), form);
    gtk_window_set_transient_for(dialog, tm_view_get_window(self->view));
    gtk_window_present(dialog);
    gtk_widget_grab_focus(widget_of(form, "caption"));
}
