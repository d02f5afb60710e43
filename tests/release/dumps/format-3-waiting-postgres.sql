SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA dumped_schema;
CREATE TABLE dumped_schema.declarations (
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.declarers (
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    worker bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.fences (
    worker bigint NOT NULL,
    batch bigint NOT NULL
);
CREATE TABLE dumped_schema.heartbeats (
    key text NOT NULL COLLATE pg_catalog."C",
    call bigint NOT NULL,
    activity text NOT NULL,
    at double precision NOT NULL,
    worker bigint,
    overruns integer NOT NULL,
    succeeded integer NOT NULL,
    checkpoint text
);
CREATE TABLE dumped_schema.history (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    run bigint NOT NULL,
    at double precision NOT NULL,
    lacks integer DEFAULT 0 NOT NULL,
    events text NOT NULL,
    lowest_call bigint DEFAULT 0 NOT NULL,
    highest_call bigint DEFAULT '9223372036854775807'::bigint NOT NULL,
    large_size bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.holds (
    key text NOT NULL COLLATE pg_catalog."C",
    call bigint NOT NULL,
    seq bigint NOT NULL,
    id text NOT NULL,
    since double precision NOT NULL,
    activity text,
    failure text NOT NULL,
    cause text NOT NULL COLLATE pg_catalog."C",
    rewind_to bigint,
    answered text,
    result text,
    retry_at double precision,
    retry_may_double integer DEFAULT 0 NOT NULL,
    refusal text
);
CREATE TABLE dumped_schema.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    at double precision NOT NULL,
    steers integer NOT NULL,
    binding integer NOT NULL,
    parked integer NOT NULL,
    message text NOT NULL,
    token text COLLATE pg_catalog."C",
    signal text COLLATE pg_catalog."C"
);
ALTER TABLE dumped_schema.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dumped_schema.inputs (
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    parameters text NOT NULL
);
CREATE TABLE dumped_schema.instances (
    key text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    retired text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    workflow text NOT NULL COLLATE pg_catalog."C",
    parent_key text NOT NULL COLLATE pg_catalog."C",
    parent_call bigint NOT NULL,
    created_at double precision NOT NULL,
    overflow integer NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    swept_until bigint DEFAULT 0 NOT NULL,
    waiting integer DEFAULT 0 NOT NULL,
    owner bigint,
    not_before double precision,
    deadline double precision,
    need text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    compensation text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    version bigint NOT NULL,
    listening integer NOT NULL,
    has_effects integer NOT NULL,
    live_from bigint NOT NULL,
    closed_at double precision,
    expires_at double precision,
    blocked text,
    cause text,
    start text NOT NULL,
    memo text,
    patches text,
    stranded text,
    failure text,
    published text,
    output text,
    input text NOT NULL,
    changed_memo text,
    signals text,
    urgency integer DEFAULT 0 NOT NULL,
    retain_ids double precision,
    retry_version bigint,
    purging integer DEFAULT 0 NOT NULL,
    deferred bigint DEFAULT 0 NOT NULL,
    waits text
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000', fillfactor='50');
CREATE TABLE dumped_schema.kept_ids (
    digest text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    parent_key text NOT NULL COLLATE pg_catalog."C",
    parent_call bigint NOT NULL,
    expires_at double precision
);
CREATE TABLE dumped_schema.large_values (
    key text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    base bigint,
    payload text NOT NULL
);
CREATE TABLE dumped_schema.limit_checks (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    due_at double precision NOT NULL,
    lender text COLLATE pg_catalog."C"
);
ALTER TABLE dumped_schema.limit_checks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.limit_checks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE dumped_schema.limit_pauses (
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    until double precision NOT NULL,
    key text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    serial bigint DEFAULT 0 NOT NULL,
    since double precision DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.limit_starts (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    at double precision,
    number bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.limits (
    name text NOT NULL COLLATE pg_catalog."C",
    declared text NOT NULL,
    concurrency bigint,
    rate bigint,
    per double precision,
    paused integer DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.memos (
    key text NOT NULL COLLATE pg_catalog."C",
    field text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.meta (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.offers (
    worker bigint NOT NULL,
    need text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.past_runs (
    key text NOT NULL COLLATE pg_catalog."C",
    until_seq bigint NOT NULL,
    expires_at double precision NOT NULL,
    carried text NOT NULL
);
CREATE TABLE dumped_schema.pending (
    key text NOT NULL COLLATE pg_catalog."C",
    call bigint NOT NULL,
    undo bigint NOT NULL,
    id text NOT NULL,
    activity text NOT NULL,
    since double precision NOT NULL,
    until double precision NOT NULL
);
CREATE TABLE dumped_schema.places (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    depth integer NOT NULL,
    is_instance integer NOT NULL,
    number bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.receipts (
    receipt text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.result_types (
    need text NOT NULL COLLATE pg_catalog."C",
    schema text NOT NULL
);
CREATE TABLE dumped_schema.schedules (
    name text NOT NULL COLLATE pg_catalog."C",
    due_at double precision,
    waits_for text COLLATE pg_catalog."C",
    seen_at double precision NOT NULL,
    digest text,
    problem text,
    settings text NOT NULL,
    progress text NOT NULL,
    input text NOT NULL
);
CREATE TABLE dumped_schema.shapes (
    workflow text NOT NULL COLLATE pg_catalog."C",
    version bigint NOT NULL,
    shape text NOT NULL
);
CREATE TABLE dumped_schema.stream_items (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    place bigint NOT NULL,
    seq bigint NOT NULL,
    attempt bigint,
    payload text NOT NULL
);
CREATE TABLE dumped_schema.stream_writers (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    execution text NOT NULL COLLATE pg_catalog."C",
    attempt bigint NOT NULL
);
CREATE TABLE dumped_schema.streams (
    key text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    items bigint NOT NULL
);
CREATE TABLE dumped_schema.tasks (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    need text COLLATE pg_catalog."C",
    owner bigint,
    queued_at double precision NOT NULL,
    began integer NOT NULL,
    recall integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    task text NOT NULL,
    blocked text,
    urgency integer DEFAULT 0 NOT NULL,
    place_state integer DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.tickets (
    key text NOT NULL COLLATE pg_catalog."C",
    ticket text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    outcome text NOT NULL COLLATE pg_catalog."C",
    expires_at double precision,
    payload text
);
CREATE TABLE dumped_schema.waiters (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    is_instance integer NOT NULL,
    root text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    limit_key text NOT NULL COLLATE pg_catalog."C",
    urgency integer NOT NULL,
    since double precision NOT NULL,
    limits text NOT NULL,
    limits_hash bigint DEFAULT 0 NOT NULL
);
CREATE TABLE dumped_schema.workers (
    id bigint NOT NULL,
    name text NOT NULL,
    started_at double precision NOT NULL,
    expires_at double precision NOT NULL,
    renewals bigint DEFAULT 0 NOT NULL,
    duration double precision DEFAULT 0 NOT NULL,
    CONSTRAINT this_database_needs_a_newer_release_of_ramet CHECK ((duration > (0)::double precision))
);
ALTER TABLE dumped_schema.workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO dumped_schema.fences VALUES (1, 6);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc378454b90cec6224e39', 1, 1, 1798628492.1691577, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"approve","arguments":[[],null,null,[],null,null],"timeout":3153600000.0,"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc378454b90cec6224e39', 3, 1, 1798628492.188371, 511, '[{"kind":"attempt_pending","call":2,"timeout":3153599999.9996166}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc3c161ea99a9a3b608aa', 1, 1, 1798628492.23045, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"charge","arguments":[["\"card\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc3c161ea99a9a3b608aa', 3, 1, 1798628492.2413318, 479, '[{"kind":"activity_completed","call":2,"result":"null"},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"PermanentError\",\"message\":\"sold out\",\"traceback\":\"  File \\\"tests/release/waiting_flows.py\\\", line 34, in refunding\\n    raise ramet.PermanentError(\\\"sold out\\\")\\n\",\"causes\":[]}","cause":"PermanentError: sold out","permanent":true},{"kind":"undo_scheduled","call":2,"cause":"PermanentError: sold out"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc3c161ea99a9a3b608aa', 6, 1, 1798628492.249384, 511, '[{"kind":"child_initiated","id":"refunding|undo:charge|0","workflow":"refund","version":1,"arguments":[["null","\"card\""],null,null,[],null,"PermanentError: sold out"],"step":"undo:charge","index":0,"queue":"default","rules":{"max_payload_size":33554432},"delay":0.0,"undoes":2},{"kind":"child_started","call":6}]', 6, 6, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc3c161ea99a9a3b608aa.16', 1, 1, 1798628492.249384, 511, '[{"kind":"run_started","old_wait_for":true,"format":3}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cc3ea302959c4419bfb0a', 1, 1, 1798628492.2692034, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"call_deferred","scheduled":{"kind":"activity_scheduled","activity":"make","arguments":[["\"receipt\""],null,null,[],null,null],"auto_retry":true}}]', 0, 0, 0);
INSERT INTO dumped_schema.inputs VALUES ('awaits_token', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('defers', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('refund', 1, '[["result", {"type": "null"}, true, false], ["name", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('refunding', 1, '[]');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cc378454b90cec6224e39', 'awaits token', '', 'awaits_token', '', 0, 1798628492.152522, 0, 0, 0, 0, NULL, 4952228492.187987, NULL, 'workflow	default	awaits_token	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cc378454b90cec6224e39","id":"awaits token","workflow":"awaits_token","version":1,"queue":"default","at":1798628492.152522,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cc3c161ea99a9a3b608aa', 'refunding', '', 'refunding', '', 0, 1798628492.2254694, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'in_progress', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'PermanentError: sold out', '{"key":"1a2c69cc3c161ea99a9a3b608aa","id":"refunding","workflow":"refunding","version":1,"queue":"default","at":1798628492.2254694,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, '{"type":"PermanentError","message":"sold out","traceback":"  File \"tests/release/waiting_flows.py\", line 34, in refunding\n    raise ramet.PermanentError(\"sold out\")\n","causes":[]}', NULL, NULL, '[[],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cc3c161ea99a9a3b608aa.16', 'refunding|undo:charge|0', '', 'refund', '1a2c69cc3c161ea99a9a3b608aa', 6, 1798628492.249384, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	refund	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cc3c161ea99a9a3b608aa.16","id":"refunding|undo:charge|0","workflow":"refund","version":1,"queue":"default","at":1798628492.249384,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cc3c161ea99a9a3b608aa","call":6,"id":"refunding","workflow":"refunding","step":"undo:charge","index":0,"max_depth":9,"undoes":2}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["null","\"card\""],null,null,[],null,"PermanentError: sold out"]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cc3ea302959c4419bfb0a', 'defers', '', 'defers', '', 0, 1798628492.2664518, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	defers	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cc3ea302959c4419bfb0a","id":"defers","workflow":"defers","version":1,"queue":"default","at":1798628492.2664518,"rules":{"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 1, '{"passive":true}');
INSERT INTO dumped_schema.meta VALUES ('token secret', '86b057ce33e6cf9ce27035a75fbbc8d7dd0d25e3206950be7294b3640b88cc3a');
INSERT INTO dumped_schema.meta VALUES ('format', '3');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	approve');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	charge');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	charge');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		awaits_token	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		defers	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		ramet.on_success	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		refund	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		refunding	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	awaits_token	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	awaits_token	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	defers	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	defers	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	refund	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	refund	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	refunding	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	refunding	1');
INSERT INTO dumped_schema.pending VALUES ('1a2c69cc378454b90cec6224e39', 2, 0, 'awaits token', 'approve', 1798628492.188371, 4952228492.187987);
INSERT INTO dumped_schema.result_types VALUES ('activity	default	approve', '{"type": "string"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	charge', '{"type": "null"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	make', '{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:24902', 1798628492.138914, 1798628497.156607, 1, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 1, false);
SELECT pg_catalog.setval('dumped_schema.limit_checks_id_seq', 1, false);
SELECT pg_catalog.setval('dumped_schema.workers_id_seq', 1, true);
ALTER TABLE ONLY dumped_schema.declarations
    ADD CONSTRAINT declarations_pkey PRIMARY KEY (kind, name, digest);
ALTER TABLE ONLY dumped_schema.declarers
    ADD CONSTRAINT declarers_pkey PRIMARY KEY (kind, name, worker);
ALTER TABLE ONLY dumped_schema.past_runs
    ADD CONSTRAINT ended_runs_pkey PRIMARY KEY (key, until_seq);
ALTER TABLE ONLY dumped_schema.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY dumped_schema.heartbeats
    ADD CONSTRAINT heartbeats_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (key, seq);
ALTER TABLE ONLY dumped_schema.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.inputs
    ADD CONSTRAINT inputs_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY dumped_schema.kept_ids
    ADD CONSTRAINT kept_ids_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY dumped_schema.large_values
    ADD CONSTRAINT large_values_pkey PRIMARY KEY (key, number);
ALTER TABLE ONLY dumped_schema.limit_checks
    ADD CONSTRAINT limit_checks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.limits
    ADD CONSTRAINT limits_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.memos
    ADD CONSTRAINT memos_pkey PRIMARY KEY (key, field);
ALTER TABLE ONLY dumped_schema.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (worker, need);
ALTER TABLE ONLY dumped_schema.pending
    ADD CONSTRAINT pending_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.places
    ADD CONSTRAINT places_pkey PRIMARY KEY (key, serial, name, limit_key);
ALTER TABLE ONLY dumped_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (receipt);
ALTER TABLE ONLY dumped_schema.result_types
    ADD CONSTRAINT result_types_pkey PRIMARY KEY (need);
ALTER TABLE ONLY dumped_schema.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.stream_items
    ADD CONSTRAINT stream_items_pkey PRIMARY KEY (key, name, place);
ALTER TABLE ONLY dumped_schema.stream_writers
    ADD CONSTRAINT stream_writers_pkey PRIMARY KEY (key, seq, execution);
ALTER TABLE ONLY dumped_schema.streams
    ADD CONSTRAINT streams_pkey PRIMARY KEY (key, name);
ALTER TABLE ONLY dumped_schema.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (key, ticket);
ALTER TABLE ONLY dumped_schema.waiters
    ADD CONSTRAINT waiters_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.past_runs USING btree (expires_at);
CREATE INDEX heartbeats_overrunning ON dumped_schema.heartbeats USING btree (key, call) WHERE (overruns = 1);
CREATE INDEX heartbeats_unfinished ON dumped_schema.heartbeats USING btree (key, call) WHERE (succeeded = 0);
CREATE INDEX holds_of_code ON dumped_schema.holds USING btree (key) WHERE (call = 0);
CREATE INDEX inbox_by_target ON dumped_schema.inbox USING btree (target);
CREATE INDEX inbox_unread ON dumped_schema.inbox USING btree (binding DESC, id) WHERE (parked = 0);
CREATE INDEX instances_blocked ON dumped_schema.instances USING btree (key) WHERE (blocked IS NOT NULL);
CREATE INDEX instances_by_compensation ON dumped_schema.instances USING btree (compensation, key) WHERE (compensation <> 'none'::text);
CREATE INDEX instances_by_creation ON dumped_schema.instances USING btree (created_at);
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE ((deadline IS NOT NULL) AND (owner IS NULL));
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired) WHERE (id IS NOT NULL);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key) WHERE (parent_key IS NOT NULL);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_urgency ON dumped_schema.instances USING btree (urgency DESC, not_before) WHERE ((urgency <> 0) AND (not_before IS NOT NULL));
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_deferring ON dumped_schema.instances USING btree (key) WHERE (deferred > 0);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, overflow, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX kept_ids_by_expiry ON dumped_schema.kept_ids USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX large_values_by_base ON dumped_schema.large_values USING btree (key, base) WHERE (base IS NOT NULL);
CREATE INDEX limit_checks_by_limit ON dumped_schema.limit_checks USING btree (name, limit_key);
CREATE INDEX limit_checks_due ON dumped_schema.limit_checks USING btree (due_at, id);
CREATE INDEX limit_pauses_by_limit ON dumped_schema.limit_pauses USING btree (name, limit_key, until);
CREATE INDEX limit_pauses_by_work ON dumped_schema.limit_pauses USING btree (key, serial);
CREATE INDEX limit_starts_by_limit ON dumped_schema.limit_starts USING btree (name, limit_key, at);
CREATE INDEX limit_starts_by_number ON dumped_schema.limit_starts USING btree (name, limit_key, number);
CREATE INDEX limit_starts_by_work ON dumped_schema.limit_starts USING btree (key, serial);
CREATE INDEX memos_by_field ON dumped_schema.memos USING btree (field, key);
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX places_by_number ON dumped_schema.places USING btree (name, limit_key, number, depth);
CREATE INDEX places_of_instances ON dumped_schema.places USING btree (name, limit_key, key) WHERE (is_instance = 1);
CREATE INDEX schedules_by_seen ON dumped_schema.schedules USING btree (seen_at);
CREATE INDEX schedules_due ON dumped_schema.schedules USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX schedules_waiting ON dumped_schema.schedules USING btree (waits_for) WHERE (waits_for IS NOT NULL);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_delayed ON dumped_schema.tasks USING btree (queued_at) WHERE (place_state = 3);
CREATE INDEX tasks_placed ON dumped_schema.tasks USING btree (place_state) WHERE (place_state = 1);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, urgency DESC, queued_at) WHERE ((owner IS NULL) AND (crashes < 3) AND (place_state < 2));
CREATE INDEX tickets_by_expiry ON dumped_schema.tickets USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tickets_by_id ON dumped_schema.tickets USING btree (id, ticket) WHERE (number > 0);
CREATE INDEX tickets_by_number ON dumped_schema.tickets USING btree (key, number) WHERE (number > 0);
CREATE INDEX tickets_open ON dumped_schema.tickets USING btree (key) WHERE (outcome = 'open'::text);
CREATE INDEX waiters_by_limits ON dumped_schema.waiters USING btree (name, limit_key, limits_hash);
CREATE INDEX waiters_by_tree ON dumped_schema.waiters USING btree (name, limit_key, root, urgency DESC, since, key, serial);
CREATE INDEX waiters_in_order ON dumped_schema.waiters USING btree (name, limit_key, urgency DESC, since, key, serial);
