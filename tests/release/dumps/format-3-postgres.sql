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
INSERT INTO dumped_schema.fences VALUES (1, 59);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de', 1, 1, 1798628486.1920054, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de', 3, 1, 1798628486.2118087, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de.14', 1, 1, 1798628486.2118087, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de.14', 3, 1, 1798628486.220174, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de', 6, 1, 1798628486.220174, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]', 4, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de.17', 1, 1, 1798628486.220174, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 10662bd9-40bb-4be8-93d4-66e7b50382ec 0.6659767884125144 2026-12-30T11:01:26.220174+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac1b609788aea2e5c0de.17', 3, 1, 1798628486.2239811, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 10662bd9-40bb-4be8-93d4-66e7b50382ec 0.6659767884125144 2026-12-30T11:01:26.220174+00:00\"}"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47', 1, 1, 1798628486.2318528, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47', 3, 1, 1798628486.2390585, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47.14', 1, 1, 1798628486.2390585, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47.14', 3, 1, 1798628486.2413628, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47', 6, 1, 1798628486.2413628, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]', 4, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47.17', 1, 1, 1798628486.2413628, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 97d4804c-5455-4f4e-930f-2d4533ce83fc 0.6693230498035271 2026-12-30T11:01:26.241363+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac5532a1dca153f81b47.17', 3, 1, 1798628486.2436528, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 97d4804c-5455-4f4e-930f-2d4533ce83fc 0.6693230498035271 2026-12-30T11:01:26.241363+00:00\"}"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab', 1, 1, 1798628486.2513711, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab', 3, 1, 1798628486.258531, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab.14', 1, 1, 1798628486.258531, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab.14', 3, 1, 1798628486.260878, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab', 6, 1, 1798628486.260878, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]', 4, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab.17', 1, 1, 1798628486.260878, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter e0f68871-97b4-43ba-b512-108f33921b67 0.4311236635878444 2026-12-30T11:01:26.260878+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab.17', 3, 1, 1798628486.270555, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter e0f68871-97b4-43ba-b512-108f33921b67 0.4311236635878444 2026-12-30T11:01:26.260878+00:00\"}"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1.17', 3, 1, 1798628486.29834, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter a2e5bd5e-7fe8-4f65-9061-0654eda6df62 0.7185734716092197 2026-12-30T11:01:26.295502+00:00\"}"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870.14', 3, 1, 1798628486.4764767, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870', 6, 1, 1798628486.4764767, 479, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870.14', 8, 1, 1798628486.4795134, 383, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]', 2, 6, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870', 9, 1, 1798628486.4795134, 511, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1', 1, 1, 1798628486.2775683, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1', 3, 1, 1798628486.2931292, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1.14', 1, 1, 1798628486.2931292, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1.14', 3, 1, 1798628486.295502, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1', 6, 1, 1798628486.295502, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[],null,null],"step":"waiter","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":7}]', 4, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1.17', 1, 1, 1798628486.295502, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter a2e5bd5e-7fe8-4f65-9061-0654eda6df62 0.7185734716092197 2026-12-30T11:01:26.295502+00:00\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac9d4603a9d9ff6b70a5', 1, 1, 1798628486.304194, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac9d4603a9d9ff6b70a5', 3, 1, 1798628486.3207853, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac9d4603a9d9ff6b70a5.14', 1, 1, 1798628486.3207853, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacb76827779f557492f3', 1, 1, 1798628486.3304732, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacb76827779f557492f3', 3, 1, 1798628486.3379622, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacb76827779f557492f3.14', 1, 1, 1798628486.3379622, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacb76827779f557492f3.14', 3, 1, 1798628486.3404167, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacb76827779f557492f3', 6, 1, 1798628486.3404167, 479, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacca79b32da72747ca4e', 1, 1, 1798628486.347911, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacca79b32da72747ca4e', 3, 1, 1798628486.360141, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacca79b32da72747ca4e.14', 1, 1, 1798628486.360141, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacca79b32da72747ca4e.14', 3, 1, 1798628486.3631809, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacca79b32da72747ca4e', 6, 1, 1798628486.3631809, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cace30e98dccdd29f7535', 1, 1, 1798628486.3739357, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cace30e98dccdd29f7535', 3, 1, 1798628486.3835716, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cace30e98dccdd29f7535.14', 1, 1, 1798628486.3835716, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04', 8, 1, 1798628486.4352036, 509, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0,"unknown":true}]', 7, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad265a82ff705486fab5', 1, 1, 1798628486.4403045, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad265a82ff705486fab5', 3, 1, 1798628486.4524543, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad265a82ff705486fab5.14', 1, 1, 1798628486.4524543, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad265a82ff705486fab5.14', 3, 1, 1798628486.4560587, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad265a82ff705486fab5', 6, 1, 1798628486.4560587, 351, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870', 1, 1, 1798628486.4658377, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870', 3, 1, 1798628486.472098, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870.14', 1, 1, 1798628486.472098, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad3f2dba6ae446d48870', 11, 1, 1798628486.4843981, 383, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]', 2, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad7551c42f32cdb7508d', 1, 1, 1798628486.5189676, 351, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab', 9, 1, 1798628486.5938284, 495, '[{"kind":"suspended","reason":"a pause"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac697b3a70e69bb1a3ab.17', 4, 1, 1798628486.5938284, 495, '[{"kind":"suspended","reason":"a pause"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cace30e98dccdd29f7535.14', 3, 1, 1798628486.3861349, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cace30e98dccdd29f7535', 6, 1, 1798628486.3861349, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacf941e28ef04f22a156', 1, 1, 1798628486.3951418, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacf941e28ef04f22a156', 3, 1, 1798628486.408466, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacf941e28ef04f22a156.14', 1, 1, 1798628486.408466, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacf941e28ef04f22a156.14', 3, 1, 1798628486.4119067, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cacf941e28ef04f22a156', 6, 1, 1798628486.4119067, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04', 1, 1, 1798628486.4197748, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04', 3, 1, 1798628486.428675, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04.14', 1, 1, 1798628486.428675, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04.14', 3, 1, 1798628486.4329548, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad1106981102a719de04', 6, 1, 1798628486.4329548, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[],null,null],"retry":{"initial":20.0}}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6', 1, 1, 1798628486.4899416, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6', 3, 1, 1798628486.499656, 511, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[],null,null],"step":"leaf","index":0,"rules":{"max_payload_size":33554432}},{"kind":"child_started","call":4}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6.14', 1, 1, 1798628486.499656, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6.14', 3, 1, 1798628486.502632, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6', 6, 1, 1798628486.502632, 479, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6.14', 8, 1, 1798628486.5110922, 375, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]', 2, 6, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6', 9, 1, 1798628486.5110922, 511, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]', 2, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad5818ca48b40d1490a6', 11, 1, 1798628486.5133226, 383, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]', 2, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 1, 1, 1798628486.5356483, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba', 1, 1, 1798628486.5411422, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 3, 1, 1798628486.5593417, 479, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[],null,null]}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 5, 2, 1798628486.5593417, 511, '[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[],null,null],"version":1,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"restart":[["1"],null,null,[],null,null],"paused":0.0,"input_seq":0},{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba', 3, 1, 1798628486.5622466, 511, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[],null,null],"step":"each","index":0,"rules":{"max_payload_size":33554432},"parent_close":"cancel","terminated_with_parent":true},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[],null,null],"step":"each","index":1,"rules":{"max_payload_size":33554432},"parent_close":"cancel","terminated_with_parent":true},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]', 2, 5, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba.14', 1, 1, 1798628486.5622466, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba.15', 1, 1, 1798628486.5622466, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 8, 2, 1798628486.5649176, 479, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[],null,null]}]', 7, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 10, 3, 1798628486.5649176, 511, '[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[],null,null],"version":1,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"restart":[["1"],null,null,[],null,null],"paused":0.0,"input_seq":0},{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba.14', 3, 1, 1798628486.5671756, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba.15', 3, 1, 1798628486.5671756, 351, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad881218eccb8c8567ba', 8, 1, 1798628486.5671756, 511, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]', 4, 5, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cad801d2ff969892e992e', 13, 3, 1798628486.5694644, 511, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]', 12, 12, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1', 9, 1, 1798628486.581929, 447, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]', 7, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1.17', 4, 1, 1798628486.581929, 447, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cac83511499d9b80a7bb1', 11, 1, 1798628486.5868866, 511, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]', 7, 7, 0);
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2c69cac697b3a70e69bb1a3ab.17', 1798628486.6055746, 0, 0, 1, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}', NULL, 'go');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2c69cac5532a1dca153f81b47.17', 1798628486.6281357, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}', NULL, 'go');
INSERT INTO dumped_schema.inputs VALUES ('graph', 1, '[["input", null, false, false]]');
INSERT INTO dumped_schema.inputs VALUES ('laps', 1, '[["lap", {"type": "integer"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('leaf', 1, '[["name", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('short_lived', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('tree', 1, '[["what", {"type": "string"}, true, false], ["ending", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('waiter', 1, '[["name", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac1b609788aea2e5c0de', 'running', '', 'tree', '', 0, 1798628486.1715517, 0, 0, 0, 1, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac1b609788aea2e5c0de","id":"running","workflow":"tree","version":1,"queue":"default","at":1798628486.1715517,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac1b609788aea2e5c0de.14', 'running|leaf|0', '', 'leaf', '1a2c69cac1b609788aea2e5c0de', 4, 1798628486.2118087, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.220174, NULL, NULL, NULL, '{"key":"1a2c69cac1b609788aea2e5c0de.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.2118087,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac1b609788aea2e5c0de","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac1b609788aea2e5c0de.17', 'running|waiter|0', '', 'waiter', '1a2c69cac1b609788aea2e5c0de', 7, 1798628486.220174, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac1b609788aea2e5c0de.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628486.220174,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac1b609788aea2e5c0de","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac5532a1dca153f81b47', 'signalled', '', 'tree', '', 0, 1798628486.229097, 0, 0, 0, 1, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac5532a1dca153f81b47","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798628486.229097,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac5532a1dca153f81b47.14', 'signalled|leaf|0', '', 'leaf', '1a2c69cac5532a1dca153f81b47', 4, 1798628486.2390585, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.2413628, NULL, NULL, NULL, '{"key":"1a2c69cac5532a1dca153f81b47.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.2390585,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac5532a1dca153f81b47","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac5532a1dca153f81b47.17', 'signalled|waiter|0', '', 'waiter', '1a2c69cac5532a1dca153f81b47', 7, 1798628486.2413628, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac5532a1dca153f81b47.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628486.2413628,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac5532a1dca153f81b47","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac697b3a70e69bb1a3ab.14', 'suspended|leaf|0', '', 'leaf', '1a2c69cac697b3a70e69bb1a3ab', 4, 1798628486.258531, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.260878, NULL, NULL, NULL, '{"key":"1a2c69cac697b3a70e69bb1a3ab.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.258531,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac697b3a70e69bb1a3ab","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac697b3a70e69bb1a3ab', 'suspended', '', 'tree', '', 0, 1798628486.249773, 0, 0, 0, 1, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac697b3a70e69bb1a3ab","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798628486.249773,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac697b3a70e69bb1a3ab.17', 'suspended|waiter|0', '', 'waiter', '1a2c69cac697b3a70e69bb1a3ab', 7, 1798628486.260878, 0, 0, 0, 3, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac697b3a70e69bb1a3ab.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628486.260878,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac697b3a70e69bb1a3ab","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac83511499d9b80a7bb1.14', 'terminated|leaf|0', '', 'leaf', '1a2c69cac83511499d9b80a7bb1', 4, 1798628486.2931292, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.295502, NULL, NULL, NULL, '{"key":"1a2c69cac83511499d9b80a7bb1.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.2931292,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac83511499d9b80a7bb1","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac83511499d9b80a7bb1.17', 'terminated|waiter|0', '', 'waiter', '1a2c69cac83511499d9b80a7bb1', 7, 1798628486.295502, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798628486.581929, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2c69cac83511499d9b80a7bb1.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798628486.295502,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac83511499d9b80a7bb1","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter a2e5bd5e-7fe8-4f65-9061-0654eda6df62 0.7185734716092197 2026-12-30T11:01:26.295502+00:00\""],null,null,[],null,null],"result":"{\"name\":\"terminated waiter a2e5bd5e-7fe8-4f65-9061-0654eda6df62 0.7185734716092197 2026-12-30T11:01:26.295502+00:00\"}","reason":"terminated|waiter|0 was terminated","call":2}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad881218eccb8c8567ba', 'graph', '', 'graph', '', 0, 1798628486.5364265, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cad881218eccb8c8567ba","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798628486.5364265,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go"}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad265a82ff705486fab5', 'completed', '', 'tree', '', 0, 1798628486.4382203, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.4560587, NULL, NULL, NULL, '{"key":"1a2c69cad265a82ff705486fab5","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798628486.4382203,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac83511499d9b80a7bb1', 'terminated', '', 'tree', '', 0, 1798628486.275394, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798628486.581929, NULL, NULL, 'an emergency', '{"key":"1a2c69cac83511499d9b80a7bb1","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798628486.275394,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[],null,null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated","call":2}],"children":[["1a2c69cac83511499d9b80a7bb1.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac9d4603a9d9ff6b70a5.14', 'attempt|leaf|0', '', 'leaf', '1a2c69cac9d4603a9d9ff6b70a5', 4, 1798628486.3207853, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac9d4603a9d9ff6b70a5.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.3207853,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cac9d4603a9d9ff6b70a5","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cac9d4603a9d9ff6b70a5', 'attempt', '', 'tree', '', 0, 1798628486.3015506, 0, 0, 0, 1, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cac9d4603a9d9ff6b70a5","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798628486.3015506,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacb76827779f557492f3.14', 'compensating|leaf|0', '', 'leaf', '1a2c69cacb76827779f557492f3', 4, 1798628486.3379622, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'in_progress', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cacb76827779f557492f3.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.3379622,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cacb76827779f557492f3","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacb76827779f557492f3', 'compensating', '', 'tree', '', 0, 1798628486.3277183, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'in_progress', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cacb76827779f557492f3","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798628486.3277183,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacca79b32da72747ca4e.14', 'timer|leaf|0', '', 'leaf', '1a2c69cacca79b32da72747ca4e', 4, 1798628486.360141, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.3631809, NULL, NULL, NULL, '{"key":"1a2c69cacca79b32da72747ca4e.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.360141,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cacca79b32da72747ca4e","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacca79b32da72747ca4e', 'timer', '', 'tree', '', 0, 1798628486.3460236, 0, 0, 0, 0, NULL, 1798628506.3631809, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cacca79b32da72747ca4e","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798628486.3460236,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cace30e98dccdd29f7535.14', 'hibernating|leaf|0', '', 'leaf', '1a2c69cace30e98dccdd29f7535', 4, 1798628486.3835716, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.3861349, NULL, NULL, NULL, '{"key":"1a2c69cace30e98dccdd29f7535.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.3835716,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cace30e98dccdd29f7535","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cace30e98dccdd29f7535', 'hibernating', '', 'tree', '', 0, 1798628486.3718834, 0, 0, 0, 0, NULL, 4952228486.386135, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cace30e98dccdd29f7535","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798628486.3718834,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacf941e28ef04f22a156.14', 'deadline|leaf|0', '', 'leaf', '1a2c69cacf941e28ef04f22a156', 4, 1798628486.408466, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.4119067, NULL, NULL, NULL, '{"key":"1a2c69cacf941e28ef04f22a156.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.408466,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cacf941e28ef04f22a156","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cacf941e28ef04f22a156', 'deadline', '', 'tree', '', 0, 1798628486.3931048, 0, 0, 0, 0, NULL, 1798628506.3931048, 1798628506.3931048, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cacf941e28ef04f22a156","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798628486.3931048,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad1106981102a719de04.14', 'back-off|leaf|0', '', 'leaf', '1a2c69cad1106981102a719de04', 4, 1798628486.428675, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.4329548, NULL, NULL, NULL, '{"key":"1a2c69cad1106981102a719de04.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.428675,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad1106981102a719de04","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad1106981102a719de04', 'back-off', '', 'tree', '', 0, 1798628486.4179611, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cad1106981102a719de04","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798628486.4179611,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad5818ca48b40d1490a6', 'stranded', '', 'tree', '', 0, 1798628486.4880793, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798628486.5133226, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cad5818ca48b40d1490a6","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798628486.4880793,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad265a82ff705486fab5.14', 'completed|leaf|0', '', 'leaf', '1a2c69cad265a82ff705486fab5', 4, 1798628486.4524543, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.4560587, NULL, NULL, NULL, '{"key":"1a2c69cad265a82ff705486fab5.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.4524543,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad265a82ff705486fab5","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad3f2dba6ae446d48870.14', 'failed|leaf|0', '', 'leaf', '1a2c69cad3f2dba6ae446d48870', 4, 1798628486.472098, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798628486.4795134, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cad3f2dba6ae446d48870.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.472098,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad3f2dba6ae446d48870","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad3f2dba6ae446d48870', 'failed', '', 'tree', '', 0, 1798628486.4638739, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798628486.4843981, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cad3f2dba6ae446d48870","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798628486.4638739,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad7551c42f32cdb7508d', 'expired', '', 'short_lived', '', 0, 1798628486.5175762, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798628486.5189676, 1798628506.5189676, NULL, NULL, '{"key":"1a2c69cad7551c42f32cdb7508d","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798628486.5175762,"rules":{"retain_completed":20.0,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cadf921c5ad191334fbe3', 'pending', '', 'tree', '', 0, 1798628486.6490958, 0, 0, 0, 0, NULL, 1798628486.6490958, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cadf921c5ad191334fbe3","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798628486.6490958,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad5818ca48b40d1490a6.14', 'stranded|leaf|0', '', 'leaf', '1a2c69cad5818ca48b40d1490a6', 4, 1798628486.499656, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798628486.5110922, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2c69cad5818ca48b40d1490a6.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.499656,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad5818ca48b40d1490a6","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[],null,null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck","call":2}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad801d2ff969892e992e', 'continued', '', 'laps', '', 0, 1798628486.5287168, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cad801d2ff969892e992e","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798628486.5287168,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad881218eccb8c8567ba.14', 'graph|each|0', '', 'leaf', '1a2c69cad881218eccb8c8567ba', 4, 1798628486.5622466, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.5671756, NULL, NULL, NULL, '{"key":"1a2c69cad881218eccb8c8567ba.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798628486.5622466,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad881218eccb8c8567ba","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cad881218eccb8c8567ba.15', 'graph|each|1', '', 'leaf', '1a2c69cad881218eccb8c8567ba', 5, 1798628486.5622466, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798628486.5671756, NULL, NULL, NULL, '{"key":"1a2c69cad881218eccb8c8567ba.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798628486.5622466,"rules":{"max_payload_size":33554432},"parent":{"key":"1a2c69cad881218eccb8c8567ba","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac1b609788aea2e5c0de', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac1b609788aea2e5c0de.14', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac1b609788aea2e5c0de.17', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac5532a1dca153f81b47', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac5532a1dca153f81b47.14', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac5532a1dca153f81b47.17', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac697b3a70e69bb1a3ab', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac697b3a70e69bb1a3ab.14', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac697b3a70e69bb1a3ab.17', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac83511499d9b80a7bb1', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac83511499d9b80a7bb1.14', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac83511499d9b80a7bb1.17', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac9d4603a9d9ff6b70a5', '49431b4bc15ce5064d344a9a');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cac9d4603a9d9ff6b70a5.14', '49431b4bc15ce5064d344a9a');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacb76827779f557492f3', '4c0ffdc38c5639fef0e1dbd8');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacb76827779f557492f3.14', '4c0ffdc38c5639fef0e1dbd8');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacca79b32da72747ca4e', 'dfef7331e6b8416847207428');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacca79b32da72747ca4e.14', 'dfef7331e6b8416847207428');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cace30e98dccdd29f7535', 'a2d461cf03e1849ba8076b62');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cace30e98dccdd29f7535.14', 'a2d461cf03e1849ba8076b62');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacf941e28ef04f22a156', 'a37211562d88c21b4d9d335f');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cacf941e28ef04f22a156.14', 'a37211562d88c21b4d9d335f');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad1106981102a719de04', '00af26d845f36e4f50c5d9be');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad1106981102a719de04.14', '00af26d845f36e4f50c5d9be');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad265a82ff705486fab5', '9df36e1e23ae4dc57ddf7cc6');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad265a82ff705486fab5.14', '9df36e1e23ae4dc57ddf7cc6');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad3f2dba6ae446d48870', 'f146bc896ec3cde3fa14620b');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad3f2dba6ae446d48870.14', 'f146bc896ec3cde3fa14620b');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad5818ca48b40d1490a6', 'b44d66a1b8fc0222cd97d5ab');
INSERT INTO dumped_schema.memos VALUES ('1a2c69cad5818ca48b40d1490a6.14', 'b44d66a1b8fc0222cd97d5ab');
INSERT INTO dumped_schema.meta VALUES ('token secret', '3feb4177184dac5be5e25cec9a6b8e75310d68c7e43a8e71d147594b31ed338f');
INSERT INTO dumped_schema.meta VALUES ('format', '3');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	flaky');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/summarise');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		graph	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		laps	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		leaf	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		ramet.on_success	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		short_lived	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		tree	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		waiter	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	graph	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	graph	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	laps	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	laps	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	leaf	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	leaf	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	short_lived	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	short_lived	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	tree	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	tree	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	waiter	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	waiter	1');
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cadb34be2637ff5831bd62ec61eda41ce65c4');
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cadbe0cd5d68e534bdb215e80ff6fab8386e3');
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cadcd4c5000f09664dcae4d653419ce0249f2');
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cade4374786406c28437782fb28b3426db14b');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	flaky', '{"type": "integer"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	graph/plan', '{"items": {"type": "string"}, "type": "array"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	graph/summarise', '{"type": "string"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	make', '{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:24902', 1798628486.162989, 1798628491.170615, 1, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 5, true);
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
