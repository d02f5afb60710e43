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
    input text NOT NULL,
    changed_memo text,
    signals text
)
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000', fillfactor='50');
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
    codec integer DEFAULT 0 NOT NULL,
    task text NOT NULL,
    blocked text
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
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5', 1, 1, 1798319444.867096, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5', 3, 1, 1798319444.9395435, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5.14', 1, 1, 1798319444.9395435, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5.14', 3, 1, 1798319444.9494402, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5', 6, 1, 1798319444.9494402, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5.17', 1, 1, 1798319444.9494402, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 539b9656-1bbd-4211-803e-e637489a7b6e 0.5786808182533907 2026-12-26T21:10:44.949440+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113463e01c6c42c08f7d5.17', 3, 1, 1798319444.9580271, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 539b9656-1bbd-4211-803e-e637489a7b6e 0.5786808182533907 2026-12-26T21:10:44.949440+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906', 1, 1, 1798319444.9904814, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906', 3, 1, 1798319445.0522985, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906.14', 1, 1, 1798319445.0522985, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906.14', 3, 1, 1798319445.071434, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906', 6, 1, 1798319445.071434, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906.17', 1, 1, 1798319445.071434, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 7af614a4-da33-43e9-b070-caab9cdd7edf 0.47920700720114096 2026-12-26T21:10:45.071434+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43113e8193281e537b58906.17', 3, 1, 1798319445.0951493, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 7af614a4-da33-43e9-b070-caab9cdd7edf 0.47920700720114096 2026-12-26T21:10:45.071434+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec', 1, 1, 1798319445.1481388, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec', 3, 1, 1798319445.1761677, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec.14', 1, 1, 1798319445.1761677, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec.14', 3, 1, 1798319445.184866, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec', 6, 1, 1798319445.184866, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec.17', 1, 1, 1798319445.184866, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 6232ce85-f951-46a9-8d0b-e1d25ad2e0eb 0.1929396685047957 2026-12-26T21:10:45.184866+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec.17', 3, 1, 1798319445.196042, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 6232ce85-f951-46a9-8d0b-e1d25ad2e0eb 0.1929396685047957 2026-12-26T21:10:45.184866+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c', 1, 1, 1798319445.219617, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c', 3, 1, 1798319445.2470894, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c.14', 1, 1, 1798319445.2470894, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c.14', 3, 1, 1798319445.2593665, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431152c0be6f6118a8aa4ed', 1, 1, 1798319445.30271, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c', 6, 1, 1798319445.2593665, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null,null,[]],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c.17', 1, 1, 1798319445.2593665, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter 7a7c3075-0219-4719-8641-a181b69e71e3 0.6312724335402394 2026-12-26T21:10:45.259367+00:00\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c.17', 3, 1, 1798319445.2754042, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter 7a7c3075-0219-4719-8641-a181b69e71e3 0.6312724335402394 2026-12-26T21:10:45.259367+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431162e3de30a49a0c8674a', 3, 1, 1798319445.6070356, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431162e3de30a49a0c8674a.14', 1, 1, 1798319445.6070356, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431167e19154953394b2488.14', 3, 1, 1798319445.683604, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431167e19154953394b2488', 6, 1, 1798319445.683604, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656', 8, 1, 1798319445.76553, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431170f3e761e349f692940', 1, 1, 1798319445.7985063, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431170f3e761e349f692940', 3, 1, 1798319445.8286564, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431170f3e761e349f692940.14', 1, 1, 1798319445.8286564, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431170f3e761e349f692940.14', 3, 1, 1798319445.8567226, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431170f3e761e349f692940', 6, 1, 1798319445.8567226, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8.14', 3, 1, 1798319446.0312572, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8', 6, 1, 1798319446.0312572, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43118372cddf011321ae0c1', 1, 1, 1798319446.0809305, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec', 9, 1, 1798319446.325396, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431148d20c4a0d9f6cb2cec.17', 4, 1, 1798319446.325396, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431152c0be6f6118a8aa4ed', 3, 1, 1798319445.3733065, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431152c0be6f6118a8aa4ed.14', 1, 1, 1798319445.3733065, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431158e3ba67a8e29983383', 1, 1, 1798319445.395496, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431158e3ba67a8e29983383', 3, 1, 1798319445.441188, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431158e3ba67a8e29983383.14', 1, 1, 1798319445.441188, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e', 1, 1, 1798319445.887344, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e', 3, 1, 1798319445.9181588, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e.14', 1, 1, 1798319445.9181588, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e.14', 3, 1, 1798319445.9272306, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e', 6, 1, 1798319445.9272306, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e.14', 8, 1, 1798319445.9438615, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e', 9, 1, 1798319445.9438615, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117726c37a9bae55fb96e', 11, 1, 1798319445.9686818, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8', 1, 1, 1798319445.9951148, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8', 3, 1, 1798319446.0191524, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8.14', 1, 1, 1798319446.0191524, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8.14', 8, 1, 1798319446.0492778, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8', 9, 1, 1798319446.0492778, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43117e233a0bbd47259d2f8', 11, 1, 1798319446.0633268, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 1, 1, 1798319446.1195633, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256', 1, 1, 1798319446.1434903, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 3, 1, 1798319446.1677973, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null,null,[]]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 5, 2, 1798319446.1677973, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256', 3, 1, 1798319446.1837304, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null,null,[]],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null,null,[]],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256.14', 1, 1, 1798319446.1837304, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431158e3ba67a8e29983383.14', 3, 1, 1798319445.4550457, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431158e3ba67a8e29983383', 6, 1, 1798319445.4550457, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43115dd37721b4d14a62c7f', 1, 1, 1798319445.4832478, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43115dd37721b4d14a62c7f', 3, 1, 1798319445.5119529, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43115dd37721b4d14a62c7f.14', 1, 1, 1798319445.5119529, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43115dd37721b4d14a62c7f.14', 3, 1, 1798319445.5263531, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43115dd37721b4d14a62c7f', 6, 1, 1798319445.5263531, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431162e3de30a49a0c8674a', 1, 1, 1798319445.5620127, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431162e3de30a49a0c8674a.14', 3, 1, 1798319445.6136577, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431162e3de30a49a0c8674a', 6, 1, 1798319445.6136577, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431167e19154953394b2488', 1, 1, 1798319445.6387658, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431167e19154953394b2488', 3, 1, 1798319445.6708624, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431167e19154953394b2488.14', 1, 1, 1798319445.6708624, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656', 1, 1, 1798319445.7075198, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656', 3, 1, 1798319445.7427485, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null,null,[]],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656.14', 1, 1, 1798319445.7427485, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656.14', 3, 1, 1798319445.7589126, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43116c76c38c1af06f93656', 6, 1, 1798319445.7589126, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null,null,[]],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c', 9, 1, 1798319446.282245, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c.17', 4, 1, 1798319446.282245, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b43114d750cc04dcc3f2f20c', 11, 1, 1798319446.309033, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256.15', 1, 1, 1798319446.1837304, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 8, 2, 1798319446.203004, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null,null,[]]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 10, 3, 1798319446.203004, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null,null,[]],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null,null,[]],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null,null,[]],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256.14', 3, 1, 1798319446.210484, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256.15', 3, 1, 1798319446.210484, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b431186758b62df2c64df256', 8, 1, 1798319446.210484, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b4311861476072aa483f80a6', 13, 3, 1798319446.2199483, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2b431148d20c4a0d9f6cb2cec.17', 1798319446.3832595, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2b43113e8193281e537b58906.17', 1798319446.546371, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2b43113463e01c6c42c08f7d5', 'running', '', 'tree', '', 0, 1798319444.8070264, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43113463e01c6c42c08f7d5","id":"running","workflow":"tree","version":1,"queue":"default","at":1798319444.8070264,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43113463e01c6c42c08f7d5.14', 'running|leaf|0', '', 'leaf', '1a2b43113463e01c6c42c08f7d5', 4, 1798319444.9395435, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319444.9494402, NULL, NULL, NULL, '{"key":"1a2b43113463e01c6c42c08f7d5.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319444.9395435,"rules":{},"parent":{"key":"1a2b43113463e01c6c42c08f7d5","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43113463e01c6c42c08f7d5.17', 'running|waiter|0', '', 'waiter', '1a2b43113463e01c6c42c08f7d5', 7, 1798319444.9494402, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43113463e01c6c42c08f7d5.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319444.9494402,"rules":{},"parent":{"key":"1a2b43113463e01c6c42c08f7d5","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO dumped_schema.instances VALUES ('1a2b43113e8193281e537b58906', 'signalled', '', 'tree', '', 0, 1798319444.9683747, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43113e8193281e537b58906","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798319444.9683747,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43113e8193281e537b58906.14', 'signalled|leaf|0', '', 'leaf', '1a2b43113e8193281e537b58906', 4, 1798319445.0522985, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.071434, NULL, NULL, NULL, '{"key":"1a2b43113e8193281e537b58906.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.0522985,"rules":{},"parent":{"key":"1a2b43113e8193281e537b58906","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43113e8193281e537b58906.17', 'signalled|waiter|0', '', 'waiter', '1a2b43113e8193281e537b58906', 7, 1798319445.071434, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43113e8193281e537b58906.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319445.071434,"rules":{},"parent":{"key":"1a2b43113e8193281e537b58906","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO dumped_schema.instances VALUES ('1a2b431152c0be6f6118a8aa4ed.14', 'attempt|leaf|0', '', 'leaf', '1a2b431152c0be6f6118a8aa4ed', 4, 1798319445.3733065, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431152c0be6f6118a8aa4ed.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.3733065,"rules":{},"parent":{"key":"1a2b431152c0be6f6118a8aa4ed","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431158e3ba67a8e29983383.14', 'compensating|leaf|0', '', 'leaf', '1a2b431158e3ba67a8e29983383', 4, 1798319445.441188, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b431158e3ba67a8e29983383.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.441188,"rules":{},"parent":{"key":"1a2b431158e3ba67a8e29983383","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431158e3ba67a8e29983383', 'compensating', '', 'tree', '', 0, 1798319445.390251, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b431158e3ba67a8e29983383","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798319445.390251,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43114d750cc04dcc3f2f20c', 'terminated', '', 'tree', '', 0, 1798319445.2072306, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798319446.282245, NULL, NULL, 'an emergency', '{"key":"1a2b43114d750cc04dcc3f2f20c","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798319445.2072306,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null,null,[]],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b43114d750cc04dcc3f2f20c.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431148d20c4a0d9f6cb2cec', 'suspended', '', 'tree', '', 0, 1798319445.1333344, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431148d20c4a0d9f6cb2cec","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798319445.1333344,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431148d20c4a0d9f6cb2cec.14', 'suspended|leaf|0', '', 'leaf', '1a2b431148d20c4a0d9f6cb2cec', 4, 1798319445.1761677, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.184866, NULL, NULL, NULL, '{"key":"1a2b431148d20c4a0d9f6cb2cec.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.1761677,"rules":{},"parent":{"key":"1a2b431148d20c4a0d9f6cb2cec","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43114d750cc04dcc3f2f20c.14', 'terminated|leaf|0', '', 'leaf', '1a2b43114d750cc04dcc3f2f20c', 4, 1798319445.2470894, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.2593665, NULL, NULL, NULL, '{"key":"1a2b43114d750cc04dcc3f2f20c.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.2470894,"rules":{},"parent":{"key":"1a2b43114d750cc04dcc3f2f20c","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43118372cddf011321ae0c1', 'expired', '', 'short_lived', '', 0, 1798319446.071092, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798319446.0809305, 1798319466.0809305, NULL, NULL, '{"key":"1a2b43118372cddf011321ae0c1","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798319446.071092,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43114d750cc04dcc3f2f20c.17', 'terminated|waiter|0', '', 'waiter', '1a2b43114d750cc04dcc3f2f20c', 7, 1798319445.2593665, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798319446.282245, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2b43114d750cc04dcc3f2f20c.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319445.2593665,"rules":{},"parent":{"key":"1a2b43114d750cc04dcc3f2f20c","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter 7a7c3075-0219-4719-8641-a181b69e71e3 0.6312724335402394 2026-12-26T21:10:45.259367+00:00\""],null,null,[]],"result":"{\"name\":\"terminated waiter 7a7c3075-0219-4719-8641-a181b69e71e3 0.6312724335402394 2026-12-26T21:10:45.259367+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431186758b62df2c64df256', 'graph', '', 'graph', '', 0, 1798319446.1192966, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431186758b62df2c64df256","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798319446.1192966,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null,null,[]]', NULL, '{"waiting_for":[{"name":"go"}]}');
INSERT INTO dumped_schema.instances VALUES ('1a2b431148d20c4a0d9f6cb2cec.17', 'suspended|waiter|0', '', 'waiter', '1a2b431148d20c4a0d9f6cb2cec', 7, 1798319445.184866, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431148d20c4a0d9f6cb2cec.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798319445.184866,"rules":{},"parent":{"key":"1a2b431148d20c4a0d9f6cb2cec","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO dumped_schema.instances VALUES ('1a2b431152c0be6f6118a8aa4ed', 'attempt', '', 'tree', '', 0, 1798319445.2924225, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431152c0be6f6118a8aa4ed","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798319445.2924225,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43115dd37721b4d14a62c7f.14', 'timer|leaf|0', '', 'leaf', '1a2b43115dd37721b4d14a62c7f', 4, 1798319445.5119529, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.5263531, NULL, NULL, NULL, '{"key":"1a2b43115dd37721b4d14a62c7f.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.5119529,"rules":{},"parent":{"key":"1a2b43115dd37721b4d14a62c7f","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431162e3de30a49a0c8674a', 'hibernating', '', 'tree', '', 0, 1798319445.5507596, 0, 0, 0, 0, NULL, 4951919445.613658, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431162e3de30a49a0c8674a","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798319445.5507596,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431167e19154953394b2488.14', 'deadline|leaf|0', '', 'leaf', '1a2b431167e19154953394b2488', 4, 1798319445.6708624, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.683604, NULL, NULL, NULL, '{"key":"1a2b431167e19154953394b2488.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.6708624,"rules":{},"parent":{"key":"1a2b431167e19154953394b2488","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43116c76c38c1af06f93656.14', 'back-off|leaf|0', '', 'leaf', '1a2b43116c76c38c1af06f93656', 4, 1798319445.7427485, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.7589126, NULL, NULL, NULL, '{"key":"1a2b43116c76c38c1af06f93656.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.7427485,"rules":{},"parent":{"key":"1a2b43116c76c38c1af06f93656","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43115dd37721b4d14a62c7f', 'timer', '', 'tree', '', 0, 1798319445.4700215, 0, 0, 0, 0, NULL, 1798319465.5263531, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43115dd37721b4d14a62c7f","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798319445.4700215,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43117726c37a9bae55fb96e.14', 'failed|leaf|0', '', 'leaf', '1a2b43117726c37a9bae55fb96e', 4, 1798319445.9181588, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798319445.9438615, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b43117726c37a9bae55fb96e.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.9181588,"rules":{},"parent":{"key":"1a2b43117726c37a9bae55fb96e","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431162e3de30a49a0c8674a.14', 'hibernating|leaf|0', '', 'leaf', '1a2b431162e3de30a49a0c8674a', 4, 1798319445.6070356, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.6136577, NULL, NULL, NULL, '{"key":"1a2b431162e3de30a49a0c8674a.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.6070356,"rules":{},"parent":{"key":"1a2b431162e3de30a49a0c8674a","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431167e19154953394b2488', 'deadline', '', 'tree', '', 0, 1798319445.6303942, 0, 0, 0, 0, NULL, 1798319465.6303942, 1798319465.6303942, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b431167e19154953394b2488","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798319445.6303942,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43116c76c38c1af06f93656', 'back-off', '', 'tree', '', 0, 1798319445.7031586, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b43116c76c38c1af06f93656","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798319445.7031586,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431170f3e761e349f692940.14', 'completed|leaf|0', '', 'leaf', '1a2b431170f3e761e349f692940', 4, 1798319445.8286564, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.8567226, NULL, NULL, NULL, '{"key":"1a2b431170f3e761e349f692940.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319445.8286564,"rules":{},"parent":{"key":"1a2b431170f3e761e349f692940","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431170f3e761e349f692940', 'completed', '', 'tree', '', 0, 1798319445.7753048, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319445.8567226, NULL, NULL, NULL, '{"key":"1a2b431170f3e761e349f692940","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798319445.7753048,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43117726c37a9bae55fb96e', 'failed', '', 'tree', '', 0, 1798319445.8745458, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798319445.9686818, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b43117726c37a9bae55fb96e","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798319445.8745458,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43117e233a0bbd47259d2f8.14', 'stranded|leaf|0', '', 'leaf', '1a2b43117e233a0bbd47259d2f8', 4, 1798319446.0191524, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798319446.0492778, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b43117e233a0bbd47259d2f8.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798319446.0191524,"rules":{},"parent":{"key":"1a2b43117e233a0bbd47259d2f8","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null,null,[]],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b43117e233a0bbd47259d2f8', 'stranded', '', 'tree', '', 0, 1798319445.9864786, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798319446.0633268, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b43117e233a0bbd47259d2f8","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798319445.9864786,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b4311861476072aa483f80a6', 'continued', '', 'laps', '', 0, 1798319446.113497, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b4311861476072aa483f80a6","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798319446.113497,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null,null,[]]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}"}]}');
INSERT INTO dumped_schema.instances VALUES ('1a2b431186758b62df2c64df256.14', 'graph|each|0', '', 'leaf', '1a2b431186758b62df2c64df256', 4, 1798319446.1837304, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319446.210484, NULL, NULL, NULL, '{"key":"1a2b431186758b62df2c64df256.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798319446.1837304,"rules":{},"parent":{"key":"1a2b431186758b62df2c64df256","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b431186758b62df2c64df256.15', 'graph|each|1', '', 'leaf', '1a2b431186758b62df2c64df256', 5, 1798319446.1837304, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798319446.210484, NULL, NULL, NULL, '{"key":"1a2b431186758b62df2c64df256.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798319446.1837304,"rules":{},"parent":{"key":"1a2b431186758b62df2c64df256","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2b4311a207f62c5f6e3e52f0a', 'pending', '', 'tree', '', 0, 1798319446.5609467, 0, 0, 0, 0, NULL, 1798319446.5609467, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b4311a207f62c5f6e3e52f0a","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798319446.5609467,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null,null,[]]', NULL, NULL);
INSERT INTO dumped_schema.memos VALUES ('1a2b43113463e01c6c42c08f7d5', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2b43113463e01c6c42c08f7d5.14', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2b43113463e01c6c42c08f7d5.17', 'dfb7819d7ab8ede7dfb148cd');
INSERT INTO dumped_schema.memos VALUES ('1a2b43113e8193281e537b58906', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2b43113e8193281e537b58906.14', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2b43113e8193281e537b58906.17', '1dae90b67cc2b945d888bdac');
INSERT INTO dumped_schema.memos VALUES ('1a2b431148d20c4a0d9f6cb2cec', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2b431148d20c4a0d9f6cb2cec.14', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2b431148d20c4a0d9f6cb2cec.17', 'bb6c685a87d35ef15e7d1fe8');
INSERT INTO dumped_schema.memos VALUES ('1a2b43114d750cc04dcc3f2f20c', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2b43114d750cc04dcc3f2f20c.14', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2b43114d750cc04dcc3f2f20c.17', '6e04108278b9e20d15bb8b6d');
INSERT INTO dumped_schema.memos VALUES ('1a2b431152c0be6f6118a8aa4ed', '49431b4bc15ce5064d344a9a');
INSERT INTO dumped_schema.memos VALUES ('1a2b431152c0be6f6118a8aa4ed.14', '49431b4bc15ce5064d344a9a');
INSERT INTO dumped_schema.memos VALUES ('1a2b431158e3ba67a8e29983383', '4c0ffdc38c5639fef0e1dbd8');
INSERT INTO dumped_schema.memos VALUES ('1a2b431158e3ba67a8e29983383.14', '4c0ffdc38c5639fef0e1dbd8');
INSERT INTO dumped_schema.memos VALUES ('1a2b43115dd37721b4d14a62c7f', 'dfef7331e6b8416847207428');
INSERT INTO dumped_schema.memos VALUES ('1a2b43115dd37721b4d14a62c7f.14', 'dfef7331e6b8416847207428');
INSERT INTO dumped_schema.memos VALUES ('1a2b431162e3de30a49a0c8674a', 'a2d461cf03e1849ba8076b62');
INSERT INTO dumped_schema.memos VALUES ('1a2b431162e3de30a49a0c8674a.14', 'a2d461cf03e1849ba8076b62');
INSERT INTO dumped_schema.memos VALUES ('1a2b431167e19154953394b2488', 'a37211562d88c21b4d9d335f');
INSERT INTO dumped_schema.memos VALUES ('1a2b431167e19154953394b2488.14', 'a37211562d88c21b4d9d335f');
INSERT INTO dumped_schema.memos VALUES ('1a2b43116c76c38c1af06f93656', '00af26d845f36e4f50c5d9be');
INSERT INTO dumped_schema.memos VALUES ('1a2b43116c76c38c1af06f93656.14', '00af26d845f36e4f50c5d9be');
INSERT INTO dumped_schema.memos VALUES ('1a2b431170f3e761e349f692940', '9df36e1e23ae4dc57ddf7cc6');
INSERT INTO dumped_schema.memos VALUES ('1a2b431170f3e761e349f692940.14', '9df36e1e23ae4dc57ddf7cc6');
INSERT INTO dumped_schema.memos VALUES ('1a2b43117726c37a9bae55fb96e', 'f146bc896ec3cde3fa14620b');
INSERT INTO dumped_schema.memos VALUES ('1a2b43117726c37a9bae55fb96e.14', 'f146bc896ec3cde3fa14620b');
INSERT INTO dumped_schema.memos VALUES ('1a2b43117e233a0bbd47259d2f8', 'b44d66a1b8fc0222cd97d5ab');
INSERT INTO dumped_schema.memos VALUES ('1a2b43117e233a0bbd47259d2f8.14', 'b44d66a1b8fc0222cd97d5ab');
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
INSERT INTO dumped_schema.receipts VALUES ('1a2b43118fa1e50817ef64974dae435c6036ccf7457');
INSERT INTO dumped_schema.receipts VALUES ('1a2b431192c56a8fe8f65ee94077db7df6ba285e5e5');
INSERT INTO dumped_schema.receipts VALUES ('1a2b431196f5a50862e8654a1d007ec4c059ee0a959');
INSERT INTO dumped_schema.receipts VALUES ('1a2b4311a1267ab8b3a3dff502d865841e75a90fe84');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:7580', 1798319444.768888, 1798319450.836257, 2, 5);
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
ALTER TABLE ONLY dumped_schema.memos
    ADD CONSTRAINT memos_pkey PRIMARY KEY (key, field);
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
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.ended_runs USING btree (expires_at);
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
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, overflow, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX memos_by_field ON dumped_schema.memos USING btree (field, key);
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX schedules_by_seen ON dumped_schema.schedules USING btree (seen_at);
CREATE INDEX schedules_due ON dumped_schema.schedules USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX schedules_waiting ON dumped_schema.schedules USING btree (waits_for) WHERE (waits_for IS NOT NULL);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, queued_at) WHERE ((owner IS NULL) AND (crashes < 3));
CREATE INDEX tickets_by_expiry ON dumped_schema.tickets USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tickets_by_id ON dumped_schema.tickets USING btree (id, ticket) WHERE (number > 0);
CREATE INDEX tickets_by_number ON dumped_schema.tickets USING btree (key, number) WHERE (number > 0);
CREATE INDEX tickets_open ON dumped_schema.tickets USING btree (key) WHERE (outcome = 'open'::text);
