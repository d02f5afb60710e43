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
CREATE TABLE dumped_schema.ended_runs (
    key text NOT NULL COLLATE pg_catalog."C",
    until_seq bigint NOT NULL,
    expires_at double precision NOT NULL,
    carried text NOT NULL
);
CREATE TABLE dumped_schema.fences (
    worker bigint NOT NULL,
    batch bigint NOT NULL
);
CREATE TABLE dumped_schema.history (
    key text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    run bigint NOT NULL,
    at double precision NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    events text NOT NULL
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
    answered text
);
CREATE TABLE dumped_schema.inbox (
    id bigint NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    at double precision NOT NULL,
    steers integer NOT NULL,
    binding integer NOT NULL,
    parked integer NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    message text NOT NULL
);
ALTER TABLE dumped_schema.inbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dumped_schema.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    codec integer DEFAULT 0 NOT NULL,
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
    input text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000', fillfactor='50');
CREATE TABLE dumped_schema.meta (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE dumped_schema.offers (
    worker bigint NOT NULL,
    need text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE dumped_schema.receipts (
    token text NOT NULL COLLATE pg_catalog."C"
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
CREATE TABLE dumped_schema.tasks (
    key text NOT NULL COLLATE pg_catalog."C",
    serial bigint NOT NULL,
    need text COLLATE pg_catalog."C",
    owner bigint,
    queued_at double precision NOT NULL,
    began integer NOT NULL,
    recall integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    codec integer DEFAULT 0 NOT NULL,
    task text NOT NULL,
    blocked text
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
INSERT INTO dumped_schema.fences VALUES (1, 57);
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883', 1, 1, 1798318126.8133125, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883', 3, 1, 1798318126.9288561, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883.14', 1, 1, 1798318126.9288561, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883.14', 3, 1, 1798318126.970073, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883', 6, 1, 1798318126.970073, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883.17', 1, 1, 1798318126.970073, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter d0546c1e-2891-40aa-9956-747425896c03 0.4700420189460065 2026-12-26T20:48:46.970073+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf6836e190b16e63d4883.17', 3, 1, 1798318127.0225356, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter d0546c1e-2891-40aa-9956-747425896c03 0.4700420189460065 2026-12-26T20:48:46.970073+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20', 1, 1, 1798318127.1635442, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20', 3, 1, 1798318127.2557569, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20.14', 1, 1, 1798318127.2557569, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20.14', 3, 1, 1798318127.2838442, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20', 6, 1, 1798318127.2838442, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20.17', 1, 1, 1798318127.2838442, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 882eefed-57ea-41c7-87d5-09e546357726 0.1414067133750906 2026-12-26T20:48:47.283844+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf7f50321b71c90773d20.17', 3, 1, 1798318127.2966037, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 882eefed-57ea-41c7-87d5-09e546357726 0.1414067133750906 2026-12-26T20:48:47.283844+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b', 1, 1, 1798318127.3333194, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b', 3, 1, 1798318127.3946643, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b.14', 1, 1, 1798318127.3946643, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b.14', 3, 1, 1798318127.4592047, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b', 6, 1, 1798318127.4592047, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b.17', 1, 1, 1798318127.4592047, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter aa9b871e-aed1-4260-a454-8bcb2733af56 0.9177463017674744 2026-12-26T20:48:47.459205+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b.17', 3, 1, 1798318127.5750186, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter aa9b871e-aed1-4260-a454-8bcb2733af56 0.9177463017674744 2026-12-26T20:48:47.459205+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519', 1, 1, 1798318127.7140994, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519', 3, 1, 1798318127.9107003, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519.14', 1, 1, 1798318127.9107003, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519.14', 3, 1, 1798318127.9253652, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519.17', 3, 1, 1798318127.964032, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 0c1ed3b5-d714-493e-94ca-97051b88d27e 0.06699458581431661 2026-12-26T20:48:47.925365+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519', 6, 1, 1798318127.9253652, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519.17', 1, 1, 1798318127.9253652, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 0c1ed3b5-d714-493e-94ca-97051b88d27e 0.06699458581431661 2026-12-26T20:48:47.925365+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfb8344fe87ae12877f7c', 1, 1, 1798318128.0383947, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfb8344fe87ae12877f7c', 3, 1, 1798318128.1132424, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfb8344fe87ae12877f7c.14', 1, 1, 1798318128.1132424, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfdf551b8e98440ae1547.14', 3, 1, 1798318128.8227472, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfdf551b8e98440ae1547', 6, 1, 1798318128.8227472, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962', 8, 1, 1798318129.5740514, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5.14', 3, 1, 1798318130.179021, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5', 6, 1, 1798318130.179021, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5', 1, 1, 1798318130.2704656, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d04e44df9f9416b99e7c2', 1, 1, 1798318130.41027, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 1, 1, 1798318130.5196593, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a', 1, 1, 1798318130.5839145, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 3, 1, 1798318130.6590414, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[]]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 5, 2, 1798318130.6590414, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a', 3, 1, 1798318130.6590414, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[]],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[]],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a.14', 1, 1, 1798318130.6590414, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a.15', 1, 1, 1798318130.6590414, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 8, 2, 1798318130.7118921, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[]]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 10, 3, 1798318130.7118921, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a.14', 3, 1, 1798318130.7118921, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a.15', 3, 1, 1798318130.7118921, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0557726951c4ac3e6e8a', 8, 1, 1798318130.7118921, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d055155209795579bb7b1', 13, 3, 1798318130.7312024, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfc2b7199acfcb9c8722e', 1, 1, 1798318128.1993225, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfc2b7199acfcb9c8722e', 3, 1, 1798318128.2541971, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfc2b7199acfcb9c8722e.14', 1, 1, 1798318128.2541971, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfc2b7199acfcb9c8722e.14', 3, 1, 1798318128.272524, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfc2b7199acfcb9c8722e', 6, 1, 1798318128.272524, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfdf551b8e98440ae1547', 1, 1, 1798318128.6423602, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfdf551b8e98440ae1547', 3, 1, 1798318128.7957697, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfdf551b8e98440ae1547.14', 1, 1, 1798318128.7957697, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfcaa61b2250c487886c0', 1, 1, 1798318128.319114, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfcaa61b2250c487886c0', 3, 1, 1798318128.5293489, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfcaa61b2250c487886c0.14', 1, 1, 1798318128.5293489, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfcaa61b2250c487886c0.14', 3, 1, 1798318128.5395348, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfcaa61b2250c487886c0', 6, 1, 1798318128.5395348, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cff192ff44f1184c39081', 1, 1, 1798318128.944382, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cff192ff44f1184c39081', 3, 1, 1798318129.0783918, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cff192ff44f1184c39081.14', 1, 1, 1798318129.0783918, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cff192ff44f1184c39081.14', 3, 1, 1798318129.137042, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cff192ff44f1184c39081', 6, 1, 1798318129.137042, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962', 1, 1, 1798318129.3735912, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962', 3, 1, 1798318129.4685147, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962.14', 1, 1, 1798318129.4685147, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962.14', 3, 1, 1798318129.5272126, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d00a37885a7050d8cd962', 6, 1, 1798318129.5272126, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[]],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d01de551aa68093e1704a', 1, 1, 1798318129.7039928, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d01de551aa68093e1704a', 3, 1, 1798318129.8878045, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d01de551aa68093e1704a.14', 1, 1, 1798318129.8878045, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d01de551aa68093e1704a.14', 3, 1, 1798318129.961369, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d01de551aa68093e1704a', 6, 1, 1798318129.961369, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5', 1, 1, 1798318130.0536847, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5', 3, 1, 1798318130.1624584, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5.14', 1, 1, 1798318130.1624584, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5.14', 8, 1, 1798318130.1995323, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5', 9, 1, 1798318130.1995323, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0366085dac052d1c46e5', 11, 1, 1798318130.2146187, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5', 3, 1, 1798318130.32615, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5.14', 1, 1, 1798318130.32615, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5.14', 3, 1, 1798318130.3411453, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5', 6, 1, 1798318130.3411453, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5.14', 8, 1, 1798318130.352187, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5', 9, 1, 1798318130.352187, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41d0443687f07c59ca2a8e5', 11, 1, 1798318130.35964, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519', 9, 1, 1798318130.8510988, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519.17', 4, 1, 1798318130.8510988, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cfa2c2495f8dc099a3519', 11, 1, 1798318130.929626, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b', 9, 1, 1798318131.017573, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b41cf8d6157b15f17b0fca7b.17', 4, 1, 1798318131.017573, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2b41cf8d6157b15f17b0fca7b.17', 1798318131.1464155, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2b41cf7f50321b71c90773d20.17', 1798318131.3617117, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf6836e190b16e63d4883', 'running', '', 'tree', '', 0, 1798318126.723328, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf6836e190b16e63d4883","id":"running","workflow":"tree","version":1,"queue":"default","at":1798318126.723328,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf6836e190b16e63d4883.14', 'running|leaf|0', '', 'leaf', '1a2b41cf6836e190b16e63d4883', 4, 1798318126.9288561, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318126.970073, NULL, NULL, NULL, '{"key":"1a2b41cf6836e190b16e63d4883.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318126.9288561,"rules":{},"parent":{"key":"1a2b41cf6836e190b16e63d4883","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf6836e190b16e63d4883.17', 'running|waiter|0', '', 'waiter', '1a2b41cf6836e190b16e63d4883', 7, 1798318126.970073, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf6836e190b16e63d4883.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318126.970073,"rules":{},"parent":{"key":"1a2b41cf6836e190b16e63d4883","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf7f50321b71c90773d20', 'signalled', '', 'tree', '', 0, 1798318127.0936842, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf7f50321b71c90773d20","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798318127.0936842,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf7f50321b71c90773d20.14', 'signalled|leaf|0', '', 'leaf', '1a2b41cf7f50321b71c90773d20', 4, 1798318127.2557569, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318127.2838442, NULL, NULL, NULL, '{"key":"1a2b41cf7f50321b71c90773d20.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318127.2557569,"rules":{},"parent":{"key":"1a2b41cf7f50321b71c90773d20","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf7f50321b71c90773d20.17', 'signalled|waiter|0', '', 'waiter', '1a2b41cf7f50321b71c90773d20', 7, 1798318127.2838442, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf7f50321b71c90773d20.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318127.2838442,"rules":{},"parent":{"key":"1a2b41cf7f50321b71c90773d20","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfc2b7199acfcb9c8722e.14', 'compensating|leaf|0', '', 'leaf', '1a2b41cfc2b7199acfcb9c8722e', 4, 1798318128.2541971, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41cfc2b7199acfcb9c8722e.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318128.2541971,"rules":{},"parent":{"key":"1a2b41cfc2b7199acfcb9c8722e","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfa2c2495f8dc099a3519', 'terminated', '', 'tree', '', 0, 1798318127.660654, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798318130.8510988, NULL, NULL, 'an emergency', '{"key":"1a2b41cfa2c2495f8dc099a3519","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798318127.660654,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[]],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b41cfa2c2495f8dc099a3519.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf8d6157b15f17b0fca7b', 'suspended', '', 'tree', '', 0, 1798318127.3183625, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf8d6157b15f17b0fca7b","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798318127.3183625,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf8d6157b15f17b0fca7b.14', 'suspended|leaf|0', '', 'leaf', '1a2b41cf8d6157b15f17b0fca7b', 4, 1798318127.3946643, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318127.4592047, NULL, NULL, NULL, '{"key":"1a2b41cf8d6157b15f17b0fca7b.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318127.3946643,"rules":{},"parent":{"key":"1a2b41cf8d6157b15f17b0fca7b","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfcaa61b2250c487886c0.14', 'timer|leaf|0', '', 'leaf', '1a2b41cfcaa61b2250c487886c0', 4, 1798318128.5293489, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318128.5395348, NULL, NULL, NULL, '{"key":"1a2b41cfcaa61b2250c487886c0.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318128.5293489,"rules":{},"parent":{"key":"1a2b41cfcaa61b2250c487886c0","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cff192ff44f1184c39081', 'deadline', '', 'tree', '', 0, 1798318128.9213903, 0, 0, 0, 0, NULL, 1798318148.9213903, 1798318148.9213903, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cff192ff44f1184c39081","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798318128.9213903,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d055155209795579bb7b1', 'continued', '', 'laps', '', 0, 1798318130.5133433, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41d055155209795579bb7b1","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798318130.5133433,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0557726951c4ac3e6e8a', 'graph', '', 'graph', '', 0, 1798318130.5306156, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41d0557726951c4ac3e6e8a","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798318130.5306156,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfa2c2495f8dc099a3519.14', 'terminated|leaf|0', '', 'leaf', '1a2b41cfa2c2495f8dc099a3519', 4, 1798318127.9107003, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318127.9253652, NULL, NULL, NULL, '{"key":"1a2b41cfa2c2495f8dc099a3519.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318127.9107003,"rules":{},"parent":{"key":"1a2b41cfa2c2495f8dc099a3519","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfb8344fe87ae12877f7c', 'attempt', '', 'tree', '', 0, 1798318128.0039892, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cfb8344fe87ae12877f7c","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798318128.0039892,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfb8344fe87ae12877f7c.14', 'attempt|leaf|0', '', 'leaf', '1a2b41cfb8344fe87ae12877f7c', 4, 1798318128.1132424, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cfb8344fe87ae12877f7c.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318128.1132424,"rules":{},"parent":{"key":"1a2b41cfb8344fe87ae12877f7c","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfc2b7199acfcb9c8722e', 'compensating', '', 'tree', '', 0, 1798318128.1711023, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41cfc2b7199acfcb9c8722e","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798318128.1711023,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfa2c2495f8dc099a3519.17', 'terminated|waiter|0', '', 'waiter', '1a2b41cfa2c2495f8dc099a3519', 7, 1798318127.9253652, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798318130.8510988, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2b41cfa2c2495f8dc099a3519.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318127.9253652,"rules":{},"parent":{"key":"1a2b41cfa2c2495f8dc099a3519","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter 0c1ed3b5-d714-493e-94ca-97051b88d27e 0.06699458581431661 2026-12-26T20:48:47.925365+00:00\""],null,null,[]],"result":"{\"name\":\"terminated waiter 0c1ed3b5-d714-493e-94ca-97051b88d27e 0.06699458581431661 2026-12-26T20:48:47.925365+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cf8d6157b15f17b0fca7b.17', 'suspended|waiter|0', '', 'waiter', '1a2b41cf8d6157b15f17b0fca7b', 7, 1798318127.4592047, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cf8d6157b15f17b0fca7b.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798318127.4592047,"rules":{},"parent":{"key":"1a2b41cf8d6157b15f17b0fca7b","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfcaa61b2250c487886c0', 'timer', '', 'tree', '', 0, 1798318128.2984233, 0, 0, 0, 0, NULL, 1798318148.5395348, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cfcaa61b2250c487886c0","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798318128.2984233,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfdf551b8e98440ae1547.14', 'hibernating|leaf|0', '', 'leaf', '1a2b41cfdf551b8e98440ae1547', 4, 1798318128.7957697, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318128.8227472, NULL, NULL, NULL, '{"key":"1a2b41cfdf551b8e98440ae1547.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318128.7957697,"rules":{},"parent":{"key":"1a2b41cfdf551b8e98440ae1547","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cfdf551b8e98440ae1547', 'hibernating', '', 'tree', '', 0, 1798318128.6298354, 0, 0, 0, 0, NULL, 4951918128.822747, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41cfdf551b8e98440ae1547","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798318128.6298354,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41cff192ff44f1184c39081.14', 'deadline|leaf|0', '', 'leaf', '1a2b41cff192ff44f1184c39081', 4, 1798318129.0783918, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318129.137042, NULL, NULL, NULL, '{"key":"1a2b41cff192ff44f1184c39081.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318129.0783918,"rules":{},"parent":{"key":"1a2b41cff192ff44f1184c39081","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d00a37885a7050d8cd962', 'back-off', '', 'tree', '', 0, 1798318129.3153467, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41d00a37885a7050d8cd962","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798318129.3153467,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d00a37885a7050d8cd962.14', 'back-off|leaf|0', '', 'leaf', '1a2b41d00a37885a7050d8cd962', 4, 1798318129.4685147, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318129.5272126, NULL, NULL, NULL, '{"key":"1a2b41d00a37885a7050d8cd962.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318129.4685147,"rules":{},"parent":{"key":"1a2b41d00a37885a7050d8cd962","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d01de551aa68093e1704a.14', 'completed|leaf|0', '', 'leaf', '1a2b41d01de551aa68093e1704a', 4, 1798318129.8878045, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318129.961369, NULL, NULL, NULL, '{"key":"1a2b41d01de551aa68093e1704a.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318129.8878045,"rules":{},"parent":{"key":"1a2b41d01de551aa68093e1704a","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d01de551aa68093e1704a', 'completed', '', 'tree', '', 0, 1798318129.6305814, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318129.961369, NULL, NULL, NULL, '{"key":"1a2b41d01de551aa68093e1704a","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798318129.6305814,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d09066a320a09ee553a2e', 'pending', '', 'tree', '', 0, 1798318131.462068, 0, 0, 0, 0, NULL, 1798318131.462068, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b41d09066a320a09ee553a2e","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798318131.462068,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0366085dac052d1c46e5', 'failed', '', 'tree', '', 0, 1798318130.0224671, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798318130.2146187, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41d0366085dac052d1c46e5","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798318130.0224671,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0443687f07c59ca2a8e5', 'stranded', '', 'tree', '', 0, 1798318130.2437034, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798318130.35964, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41d0443687f07c59ca2a8e5","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798318130.2437034,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d04e44df9f9416b99e7c2', 'expired', '', 'short_lived', '', 0, 1798318130.4046094, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798318130.41027, 1798318150.41027, NULL, NULL, '{"key":"1a2b41d04e44df9f9416b99e7c2","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798318130.4046094,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0557726951c4ac3e6e8a.14', 'graph|each|0', '', 'leaf', '1a2b41d0557726951c4ac3e6e8a', 4, 1798318130.6590414, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318130.7118921, NULL, NULL, NULL, '{"key":"1a2b41d0557726951c4ac3e6e8a.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798318130.6590414,"rules":{},"parent":{"key":"1a2b41d0557726951c4ac3e6e8a","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0557726951c4ac3e6e8a.15', 'graph|each|1', '', 'leaf', '1a2b41d0557726951c4ac3e6e8a', 5, 1798318130.6590414, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798318130.7118921, NULL, NULL, NULL, '{"key":"1a2b41d0557726951c4ac3e6e8a.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798318130.6590414,"rules":{},"parent":{"key":"1a2b41d0557726951c4ac3e6e8a","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0366085dac052d1c46e5.14', 'failed|leaf|0', '', 'leaf', '1a2b41d0366085dac052d1c46e5', 4, 1798318130.1624584, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798318130.1995323, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41d0366085dac052d1c46e5.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318130.1624584,"rules":{},"parent":{"key":"1a2b41d0366085dac052d1c46e5","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null,null,[]]');
INSERT INTO dumped_schema.instances VALUES ('1a2b41d0443687f07c59ca2a8e5.14', 'stranded|leaf|0', '', 'leaf', '1a2b41d0443687f07c59ca2a8e5', 4, 1798318130.32615, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798318130.352187, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b41d0443687f07c59ca2a8e5.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798318130.32615,"rules":{},"parent":{"key":"1a2b41d0443687f07c59ca2a8e5","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null,null,[]]');
INSERT INTO dumped_schema.meta VALUES ('format', '2');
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
INSERT INTO dumped_schema.receipts VALUES ('1a2b41d06856a2ab168f41265315388859c5a53a620');
INSERT INTO dumped_schema.receipts VALUES ('1a2b41d072a1c22bf82fbdd40a5dda332a939873136');
INSERT INTO dumped_schema.receipts VALUES ('1a2b41d07ca1e1aab31e030b7e6de5710621f32be61');
INSERT INTO dumped_schema.receipts VALUES ('1a2b41d08a1045deb70a5fe090f5d1e57fe6a1df04e');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:30527', 1798318126.658892, 1798318136.010385, 5, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 5, true);
SELECT pg_catalog.setval('dumped_schema.workers_id_seq', 1, true);
ALTER TABLE ONLY dumped_schema.declarations
    ADD CONSTRAINT declarations_pkey PRIMARY KEY (kind, name, digest);
ALTER TABLE ONLY dumped_schema.declarers
    ADD CONSTRAINT declarers_pkey PRIMARY KEY (kind, name, worker);
ALTER TABLE ONLY dumped_schema.ended_runs
    ADD CONSTRAINT ended_runs_pkey PRIMARY KEY (key, until_seq);
ALTER TABLE ONLY dumped_schema.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY dumped_schema.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (key, seq);
ALTER TABLE ONLY dumped_schema.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (key, call);
ALTER TABLE ONLY dumped_schema.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY dumped_schema.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY dumped_schema.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (worker, need);
ALTER TABLE ONLY dumped_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (token);
ALTER TABLE ONLY dumped_schema.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);
ALTER TABLE ONLY dumped_schema.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.ended_runs USING btree (expires_at);
CREATE INDEX holds_of_code ON dumped_schema.holds USING btree (key) WHERE (call = 0);
CREATE INDEX inbox_by_target ON dumped_schema.inbox USING btree (target);
CREATE INDEX inbox_unread ON dumped_schema.inbox USING btree (binding DESC, id) WHERE (parked = 0);
CREATE INDEX instances_blocked ON dumped_schema.instances USING btree (key) WHERE (blocked IS NOT NULL);
CREATE INDEX instances_by_compensation ON dumped_schema.instances USING btree (compensation, key) WHERE (compensation <> 'none'::text);
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE ((deadline IS NOT NULL) AND (owner IS NULL));
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired) WHERE (id IS NOT NULL);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key) WHERE (parent_key IS NOT NULL);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, overflow, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX schedules_by_seen ON dumped_schema.schedules USING btree (seen_at);
CREATE INDEX schedules_due ON dumped_schema.schedules USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX schedules_waiting ON dumped_schema.schedules USING btree (waits_for) WHERE (waits_for IS NOT NULL);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, queued_at) WHERE ((owner IS NULL) AND (crashes < 3));
