#include "app/model/scenario-model.h"

#include "app/class.h"
#include "app/document/registry.h"
#include "explain/quiz.h"
#include "explain/step.h"
#include "formats/open.h"
#include "formats/tileset/read.h"
#include "scenario/point.h"

#define PLAYED_KEY "tm-played"

enum {
    PROP_DETAILS = 1,
    PROP_HIDE_DRAWS,
    N_PROPS
};

/* An edit that took steps away. The texts are known by their hashes. */
typedef struct {
    guint before, after;
    guint step_index; /* Of the step that was shown */
} Cut;

struct _TmScenarioModel {
    GObject parent_instance;

    TmDocument *document;
    GHashTable *set_paths; /* The tile-set files that it uses */
    guint reload_source;
    guint text_hash; /* Of what was last read */
    GArray *cuts;    /* Of Cut */

    TmProblems *problems;
    TmTimeline *timeline;
    GHashTable *findings;  /* From a step to an array of them */
    GPtrArray *variations; /* The first step of each, in the order of the file */

    const TmStep *step;
    const TmMove *point;  /* NULL until it is asked for, as finding it replays the game */
    GHashTable *barriers; /* From a line to its step */
    gboolean switches[N_PROPS];
    GPtrArray *course;
};

G_DEFINE_FINAL_TYPE(TmScenarioModel, tm_scenario_model, G_TYPE_OBJECT)

static guint loaded_signal;
static guint stepped_signal;
static guint point_moved_signal;
static guint barrier_moved_signal;

TmScenarioModel *tm_scenario_model_new(void)
{
    return g_object_new(TM_TYPE_SCENARIO_MODEL, NULL);
}

TmDocument *tm_scenario_model_get_document(TmScenarioModel *self)
{
    return self->document;
}

TmTimeline *tm_scenario_model_get_timeline(TmScenarioModel *self)
{
    return self->timeline;
}

gboolean tm_scenario_model_is_playable(TmScenarioModel *self)
{
    return self->timeline && tm_timeline_is_playable(self->timeline);
}

TmCast tm_scenario_model_get_cast(TmScenarioModel *self)
{
    return tm_cast_of_scenario(tm_timeline_scenario(self->timeline));
}

const TmProblems *tm_scenario_model_get_problems(TmScenarioModel *self)
{
    return self->problems;
}

const GPtrArray *tm_scenario_model_get_findings(TmScenarioModel *self, const TmStep *step)
{
    return g_hash_table_lookup(self->findings, step);
}

const TmStep *tm_scenario_model_get_step(TmScenarioModel *self)
{
    return self->step;
}

const TmGame *tm_scenario_model_get_game(TmScenarioModel *self)
{
    return tm_timeline_game(self->timeline, self->step);
}

TmExplanation *tm_scenario_model_explain(TmScenarioModel *self, const TmStep *step)
{
    return (self->switches[PROP_DETAILS] ? tm_explain_step : tm_explain_step_to_learner)(self->timeline,
                                                                                         step);
}

static const TmNode *turn_node_of(const TmStep *step)
{
    const TmNode *node = step->node;
    while (node && node->kind != TM_NODE_TURN)
        node = node->parent;
    return node;
}

const TmTile *tm_step_turn_tile(const TmTimeline *timeline, const TmStep *step)
{
    /* What is done before the draw is written before its <turn>. */
    while (!turn_node_of(step) && step->turn > 0 && step->next && step->next->turn == step->turn)
        step = step->next;
    const TmNode *node = turn_node_of(step);
    const TmRuleset *rules = tm_timeline_rules(timeline);
    TmTileKind kind = node && node->turn.tile ? tm_ruleset_find_tile(rules, node->turn.tile) : TM_NO_TILE;
    return kind == TM_NO_TILE ? NULL : tm_ruleset_tile(rules, kind);
}

/* Stepping */

static void follow_line(TmScenarioModel *self, const TmLine *line)
{
    if (self->course->len > 0 && self->course->pdata[self->course->len - 1] == line->last)
        return;
    guint length = 0;
    for (const TmStep *step = line->last; step; step = step->previous)
        length++;
    g_ptr_array_set_size(self->course, (int)length);
    for (const TmStep *step = line->last; step; step = step->previous)
        self->course->pdata[--length] = (gpointer)step;
}

const TmStep *tm_scenario_model_get_barrier(TmScenarioModel *self)
{
    return self->step ? g_hash_table_lookup(self->barriers, self->step->line) : NULL;
}

void tm_scenario_model_set_barriers(TmScenarioModel *self, const GPtrArray *steps)
{
    g_hash_table_remove_all(self->barriers);
    for (guint i = 0; i < steps->len; i++)
        g_hash_table_insert(self->barriers, (gpointer)((const TmStep *)steps->pdata[i])->line,
                            steps->pdata[i]);
    g_signal_emit(self, barrier_moved_signal, 0);
}

const TmStep *tm_scenario_model_limit(TmScenarioModel *self, const TmStep *step)
{
    for (const TmLine *line = step ? step->line : NULL; line; line = line->parent) {
        const TmStep *barrier = g_hash_table_lookup(self->barriers, line);
        if (barrier && barrier->index < step->index)
            step = barrier;
    }
    return step;
}

static void show_step(TmScenarioModel *self, const TmStep *step, const TmMove *point)
{
    const TmStep *from = self->step;
    if (step == from && (!point || point == self->point))
        return;
    self->step = step;
    self->point = point;
    if (step != from)
        g_signal_emit(self, stepped_signal, 0, from);
    g_signal_emit(self, point_moved_signal, 0);
}

void tm_scenario_model_stand_at(TmScenarioModel *self, const TmStep *step, const TmMove *point)
{
    const TmStep *allowed = tm_scenario_model_limit(self, step);
    if (!allowed)
        return;
    if (allowed != self->step)
        follow_line(self, allowed->line);
    show_step(self, allowed, allowed == step ? point : NULL);
}

void tm_scenario_model_go_to(TmScenarioModel *self, const TmStep *step)
{
    tm_scenario_model_stand_at(self, step, NULL);
}

const TmMove *tm_scenario_model_get_point(TmScenarioModel *self)
{
    if (self->step && !self->point)
        self->point = tm_play_point_at(self->timeline, self->step);
    return self->point;
}

/* The move with that key, if it belongs to the step shown. */
static const TmMove *find_point(TmScenarioModel *self, guint64 key)
{
    const TmMove *move = self->step ? tm_timeline_find_move(self->timeline, key, self->step->line) : NULL;
    return move && move->step->move == self->step->move ? move : NULL;
}

gboolean tm_scenario_model_has_reached(TmScenarioModel *self, const TmStep *step)
{
    for (const TmStep *reached = self->step; reached; reached = reached->line->first->previous) {
        if (reached->line == step->line)
            return step->index <= reached->index;
    }
    return FALSE;
}

guint tm_scenario_model_get_course_length(TmScenarioModel *self)
{
    return self->course->len;
}

guint tm_scenario_model_get_course_position(TmScenarioModel *self)
{
    guint position = 0;
    g_ptr_array_find(self->course, self->step, &position);
    return position;
}

void tm_scenario_model_seek(TmScenarioModel *self, guint position)
{
    if (position < self->course->len)
        show_step(self, tm_scenario_model_limit(self, self->course->pdata[position]), NULL);
}

const TmStep *tm_scenario_model_find_alternative(TmScenarioModel *self)
{
    const TmStep *fork = self->step;
    while (self->step->remarks && fork->previous && fork->line == self->step->line &&
           fork->turn == self->step->turn)
        fork = fork->previous;
    const TmStep *other =
        fork != self->step && fork->branches && fork->line == self->step->line ? fork->branches->first : NULL;
    while (other && !other->remarks)
        other = other->next && other->next->turn == other->turn ? other->next : NULL;
    return other;
}

const TmStep *tm_scenario_model_find_variation(TmScenarioModel *self)
{
    if (self->variations->len == 0)
        return NULL;
    const TmStep *alternative = tm_scenario_model_find_alternative(self);
    if (alternative)
        return alternative;
    if (self->step->branches)
        return self->step->branches->first;
    for (guint i = 0; i < self->variations->len; i++) {
        const TmStep *first = self->variations->pdata[i];
        if (first->index > self->step->index)
            return first;
    }
    const TmStep *first = self->variations->pdata[0];
    return first->line == self->step->line ? NULL : first;
}

const TmStep *tm_scenario_model_find_failure(TmScenarioModel *self)
{
    const TmStep *nearest = NULL;
    guint least = G_MAXUINT;
    for (guint i = 0; self->timeline && i < tm_timeline_n_findings(self->timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(self->timeline, i);
        guint n_steps = tm_timeline_n_steps(self->timeline);
        guint distance = (finding->step->index + n_steps - self->step->index - 1) % n_steps;
        if (finding->severity == TM_SEVERITY_ERROR && distance < least) {
            least = distance;
            nearest = finding->step;
        }
    }
    return nearest;
}

/* Loading */

static TmTileSet *load_set(const char *path, TmProblems *problems, gpointer data)
{
    TmScenarioModel *self = data;
    g_hash_table_add(self->set_paths, g_strdup(path));
    g_autofree char *text = tm_registry_read_text(path, NULL);
    return text ? tm_tile_set_read_text(text, path, problems) : tm_tile_set_read_file(path, problems);
}

TmScenarioEdit *tm_scenario_model_new_edit(TmScenarioModel *self)
{
    const char *path = tm_document_get_path(self->document);
    return tm_scenario_edit_new(tm_document_get_text(self->document),
                                path ? path : tm_document_get_name(self->document),
                                &(TmSetLoader){load_set, self});
}

void tm_scenario_model_commit(TmScenarioModel *self, const TmScenarioEdit *edit)
{
    g_autofree char *text = tm_scenario_edit_apply(edit);
    guint64 key = self->point ? self->point->key : 0;
    Cut cut = {self->text_hash, g_str_hash(text), self->step ? self->step->index : 0};
    guint n_steps = self->timeline ? tm_timeline_n_steps(self->timeline) : 0;
    self->point = NULL;
    tm_document_edit(self->document, text);
    if (self->timeline && tm_timeline_n_steps(self->timeline) < n_steps)
        g_array_prepend_val(self->cuts, cut);
    if (key)
        show_step(self, self->step, find_point(self, key));
}

void tm_scenario_model_commit_at(TmScenarioModel *self, const TmScenarioEdit *edit, const TmMove *point)
{
    self->step = point->step;
    self->point = point;
    tm_scenario_model_commit(self, edit);
}

void tm_scenario_model_prepare(TmDocument *document, TmTimeline *played)
{
    g_object_set_data_full(G_OBJECT(document), PLAYED_KEY, played, (GDestroyNotify)tm_timeline_free);
}

static TmTimeline *read_timeline(TmScenarioModel *self)
{
    const char *path = tm_document_get_path(self->document);
    TmSetLoader loader = {load_set, self};
    g_hash_table_remove_all(self->set_paths);
    tm_problems_free(self->problems);
    self->problems = tm_problems_new();

    g_autoptr(TmScenario) scenario =
        tm_open_scenario_text(tm_document_get_text(self->document),
                              path ? path : tm_document_get_name(self->document), &loader, self->problems);
    g_autoptr(TmTimeline) played = g_object_steal_data(G_OBJECT(self->document), PLAYED_KEY);
    TmTimeline *timeline = scenario ? tm_timeline_new_like(scenario, played ? played : self->timeline) : NULL;
    if (timeline) {
        tm_timeline_report(timeline, self->problems);
        tm_timeline_report_quizzes(timeline, self->problems);
    }
    tm_problems_sort(self->problems);
    return timeline;
}

static void index_findings(TmScenarioModel *self)
{
    for (guint i = 0; i < tm_timeline_n_findings(self->timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(self->timeline, i);
        GPtrArray *findings = g_hash_table_lookup(self->findings, finding->step);
        if (!findings) {
            findings = g_ptr_array_new();
            g_hash_table_insert(self->findings, (gpointer)finding->step, findings);
        }
        g_ptr_array_add(findings, (gpointer)finding);
    }
}

static void index_variations(TmScenarioModel *self)
{
    for (guint i = 0; i < tm_timeline_n_steps(self->timeline); i++) {
        const TmStep *step = tm_timeline_step(self->timeline, i);
        if (step->line->parent && step == step->line->first)
            g_ptr_array_add(self->variations, (gpointer)step);
    }
}

/* The latest that the change to this text takes back, or NULL. */
static const Cut *find_undone_cut(TmScenarioModel *self, guint text_hash)
{
    for (guint i = 0; i < self->cuts->len; i++) {
        const Cut *cut = &g_array_index(self->cuts, Cut, i);
        if (cut->after == self->text_hash && cut->before == text_hash)
            return cut;
    }
    return NULL;
}

/* Returns the one that it replaces. */
static TmTimeline *swap_timeline(TmScenarioModel *self, TmTimeline *timeline, gboolean same_document)
{
    guint text_hash = g_str_hash(tm_document_get_text(self->document));
    const Cut *undone = find_undone_cut(self, text_hash);
    guint step_index = undone ? undone->step_index : same_document && self->step ? self->step->index : 0;
    self->text_hash = text_hash;
    TmTimeline *previous = self->timeline;
    self->timeline = timeline;
    guint64 key = self->point && !undone ? self->point->key : 0;
    gboolean at_end = self->step && self->point == self->step->line->end;
    self->point = NULL;
    self->step = NULL;
    g_hash_table_remove_all(self->barriers);
    g_hash_table_remove_all(self->findings);
    g_ptr_array_set_size(self->variations, 0);
    g_ptr_array_set_size(self->course, 0);
    if (timeline) {
        self->step = tm_timeline_step(timeline, MIN(step_index, tm_timeline_n_steps(timeline) - 1));
        follow_line(self, self->step->line);
        self->point = key && same_document ? find_point(self, key) : NULL;
        /* After a redo there is more to the line, and the end of it is where play goes on. */
        if (at_end && self->point && self->point != self->step->line->end) {
            self->step = self->step->line->last;
            self->point = NULL;
        }
        index_findings(self);
        index_variations(self);
    }
    return previous;
}

static void load(TmScenarioModel *self, gboolean same_document)
{
    g_clear_handle_id(&self->reload_source, g_source_remove);
    TmTimeline *timeline = read_timeline(self);
    g_autoptr(TmTimeline) previous = NULL;
    if (timeline || !same_document)
        previous = swap_timeline(self, timeline, same_document);
    g_signal_emit(self, loaded_signal, 0, same_document);
    g_signal_emit(self, point_moved_signal, 0);
}

static void reload(TmScenarioModel *self)
{
    load(self, TRUE);
}

static void reload_when_idle(gpointer data)
{
    TmScenarioModel *self = data;
    self->reload_source = 0;
    reload(self);
}

/* Waits until the edit to the tile set has been drawn. */
static void on_file_changed(TmScenarioModel *self, const char *path)
{
    if (!self->reload_source && g_hash_table_size(self->set_paths) > 0 &&
        g_strcmp0(path, tm_document_get_path(self->document)) != 0)
        self->reload_source = g_idle_add_once(reload_when_idle, self);
}

static void drop_document(TmScenarioModel *self)
{
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_clear_object(&self->document);
}

static void take_document(TmScenarioModel *self, TmDocument *document)
{
    g_object_ref(document);
    drop_document(self);
    self->document = document;
    g_array_set_size(self->cuts, 0);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(reload), self);
    g_signal_connect_swapped(document, "notify::path", G_CALLBACK(reload), self);
}

void tm_scenario_model_set_document(TmScenarioModel *self, TmDocument *document)
{
    take_document(self, document);
    load(self, FALSE);
}

void tm_scenario_model_continue_in(TmScenarioModel *self, TmDocument *copy)
{
    guint64 key = self->point ? self->point->key : 0;
    take_document(self, copy);
    load(self, TRUE);
    if (key)
        show_step(self, self->step, find_point(self, key));
}

static void tm_scenario_model_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, TM_SCENARIO_MODEL(object)->switches[id]);
}

static void tm_scenario_model_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    TM_SCENARIO_MODEL(object)->switches[id] = g_value_get_boolean(value);
}

static void tm_scenario_model_finalize(GObject *object)
{
    TmScenarioModel *self = TM_SCENARIO_MODEL(object);
    drop_document(self);
    g_clear_handle_id(&self->reload_source, g_source_remove);
    g_hash_table_unref(self->set_paths);
    g_hash_table_unref(self->findings);
    g_hash_table_unref(self->barriers);
    g_ptr_array_unref(self->variations);
    g_ptr_array_unref(self->course);
    g_array_unref(self->cuts);
    g_clear_pointer(&self->timeline, tm_timeline_free);
    tm_problems_free(self->problems);
    G_OBJECT_CLASS(tm_scenario_model_parent_class)->finalize(object);
}

static void tm_scenario_model_class_init(TmScenarioModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_scenario_model_finalize;
    G_OBJECT_CLASS(class)->get_property = tm_scenario_model_get_property;
    G_OBJECT_CLASS(class)->set_property = tm_scenario_model_set_property;
    static const char *const switches[N_PROPS] = {NULL, "details", "hide-draws"};
    for (guint id = 1; id < N_PROPS; id++)
        g_object_class_install_property(G_OBJECT_CLASS(class), id,
                                        g_param_spec_boolean(switches[id], NULL, NULL, FALSE,
                                                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    loaded_signal = tm_signal_new(class, "loaded", 1, G_TYPE_BOOLEAN);
    barrier_moved_signal = tm_signal_new(class, "barrier-moved", 0);
    point_moved_signal = tm_signal_new(class, "point-moved", 0);
    stepped_signal = tm_signal_new(class, "stepped", 1, G_TYPE_POINTER);
}

static void tm_scenario_model_init(TmScenarioModel *self)
{
    self->set_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->findings = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    self->barriers = g_hash_table_new(NULL, NULL);
    self->variations = g_ptr_array_new();
    self->course = g_ptr_array_new();
    self->cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    self->problems = tm_problems_new();
    g_signal_connect_object(tm_registry_get(), "changed", G_CALLBACK(on_file_changed), self,
                            G_CONNECT_SWAPPED);
}
