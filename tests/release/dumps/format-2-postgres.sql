SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA dumped_schema;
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
INSERT INTO dumped_schema.fences VALUES (1, 58);
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0', 1, 1, 1798314387.4897625, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0', 3, 1, 1798314387.5026069, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0.14', 1, 1, 1798314387.5026069, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0.14', 3, 1, 1798314387.5066724, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0', 6, 1, 1798314387.5066724, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0.17', 1, 1, 1798314387.5066724, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 8f29de7b-2923-4a9f-b106-9e02d3582225 0.8231693198641129 2026-12-26T19:46:27.506672+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e80c03848f722e2295f0.17', 3, 1, 1798314387.5109248, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 8f29de7b-2923-4a9f-b106-9e02d3582225 0.8231693198641129 2026-12-26T19:46:27.506672+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc', 1, 1, 1798314387.5219128, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc', 3, 1, 1798314387.5386097, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc.14', 1, 1, 1798314387.5386097, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc.14', 3, 1, 1798314387.5417743, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc', 6, 1, 1798314387.5417743, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc.17', 1, 1, 1798314387.5417743, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 49dd286d-b3c3-47e1-8462-38bbcce5b845 0.0505134673633445 2026-12-26T19:46:27.541774+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e83f15e1581636b362fc.17', 3, 1, 1798314387.5460927, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 49dd286d-b3c3-47e1-8462-38bbcce5b845 0.0505134673633445 2026-12-26T19:46:27.541774+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b', 1, 1, 1798314387.5554528, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b', 3, 1, 1798314387.5735404, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b.14', 1, 1, 1798314387.5735404, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b.14', 3, 1, 1798314387.5790465, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b', 6, 1, 1798314387.5790465, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b.17', 1, 1, 1798314387.5790465, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter 97931d6c-11f5-49df-aa51-51dabf345040 0.34706821706160484 2026-12-26T19:46:27.579046+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b.17', 3, 1, 1798314387.5837803, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter 97931d6c-11f5-49df-aa51-51dabf345040 0.34706821706160484 2026-12-26T19:46:27.579046+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8', 1, 1, 1798314387.5975096, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8', 3, 1, 1798314387.6045537, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8.14', 1, 1, 1798314387.6045537, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8.14', 3, 1, 1798314387.6064541, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8', 6, 1, 1798314387.6064541, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8.17', 1, 1, 1798314387.6064541, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter cbcd390a-3208-48e2-a53b-4f61a51e08e8 0.19460662428617626 2026-12-26T19:46:27.606454+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9093bfc2943ef4490f2', 1, 1, 1798314387.7239482, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9093bfc2943ef4490f2', 3, 1, 1798314387.7332752, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9093bfc2943ef4490f2.14', 1, 1, 1798314387.7332752, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9093bfc2943ef4490f2.14', 3, 1, 1798314387.7357163, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9093bfc2943ef4490f2', 6, 1, 1798314387.7357163, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb', 1, 1, 1798314387.7442732, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb', 3, 1, 1798314387.7583642, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb.14', 1, 1, 1798314387.7583642, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 1, 1, 1798314387.8048053, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 3, 1, 1798314387.8148863, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6.14', 1, 1, 1798314387.8148863, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6.14', 3, 1, 1798314387.8172445, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 6, 1, 1798314387.8172445, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 1, 1, 1798314387.8896418, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9', 1, 1, 1798314387.9029596, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 3, 1, 1798314387.910342, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 5, 2, 1798314387.910342, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9', 3, 1, 1798314387.9148023, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9.14', 1, 1, 1798314387.9148023, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9.15', 1, 1, 1798314387.9148023, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 8, 2, 1798314387.9202719, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 10, 3, 1798314387.9202719, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9.14', 3, 1, 1798314387.9202719, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9.15', 3, 1, 1798314387.9202719, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8.17', 3, 1, 1798314387.6095161, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter cbcd390a-3208-48e2-a53b-4f61a51e08e8 0.19460662428617626 2026-12-26T19:46:27.606454+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8a8292882b79fd9c144', 1, 1, 1798314387.6260026, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8a8292882b79fd9c144', 3, 1, 1798314387.6328535, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8a8292882b79fd9c144.14', 1, 1, 1798314387.6328535, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8', 9, 1, 1798314387.9466803, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8.17', 4, 1, 1798314387.9466803, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8b83a31f753caeff214', 1, 1, 1798314387.6429384, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8b83a31f753caeff214', 3, 1, 1798314387.6513705, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8b83a31f753caeff214.14', 1, 1, 1798314387.6513705, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8b83a31f753caeff214.14', 3, 1, 1798314387.6549258, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8b83a31f753caeff214', 6, 1, 1798314387.6549258, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8d9389724d70cc1cf96', 1, 1, 1798314387.6749685, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8d9389724d70cc1cf96', 3, 1, 1798314387.6847632, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8d9389724d70cc1cf96.14', 1, 1, 1798314387.6847632, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8d9389724d70cc1cf96.14', 3, 1, 1798314387.6872842, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8d9389724d70cc1cf96', 6, 1, 1798314387.6872842, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8ef5514023287a0294d', 1, 1, 1798314387.7003124, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8ef5514023287a0294d', 3, 1, 1798314387.7114322, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8ef5514023287a0294d.14', 1, 1, 1798314387.7114322, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8ef5514023287a0294d.14', 3, 1, 1798314387.7137609, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e8ef5514023287a0294d', 6, 1, 1798314387.7137609, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb.14', 3, 1, 1798314387.7645032, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb', 6, 1, 1798314387.7645032, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e91e5f660a09b70572fb', 8, 1, 1798314387.7688231, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9454f57e0ca771738ff', 1, 1, 1798314387.7845008, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9454f57e0ca771738ff', 3, 1, 1798314387.7950974, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9454f57e0ca771738ff.14', 1, 1, 1798314387.7950974, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9454f57e0ca771738ff.14', 3, 1, 1798314387.797458, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9454f57e0ca771738ff', 6, 1, 1798314387.797458, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6.14', 8, 1, 1798314387.8206768, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 9, 1, 1798314387.8206768, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 11, 1, 1798314387.8239112, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624', 1, 1, 1798314387.838636, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624', 3, 1, 1798314387.848708, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624.14', 1, 1, 1798314387.848708, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624.14', 3, 1, 1798314387.8509443, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624', 6, 1, 1798314387.8509443, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624.14', 8, 1, 1798314387.854788, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624', 9, 1, 1798314387.854788, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e97c34a465ad668a3624', 11, 1, 1798314387.8600485, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9a00ea1c3c257372ee0', 1, 1, 1798314387.874665, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e88b2e44a293a74b56a8', 11, 1, 1798314387.9570224, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b', 9, 1, 1798314387.9695776, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e85f45a779116cc8940b.17', 4, 1, 1798314387.9695776, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9b135901b49e35b4ec9', 8, 1, 1798314387.9202719, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2b3e3e9af1b5b99884ca05f25', 13, 3, 1798314387.924174, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2b3e3e85f45a779116cc8940b.17', 1798314387.9814012, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2b3e3e83f15e1581636b362fc.17', 1798314388.1512377, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e80c03848f722e2295f0', 'running', '', 'tree', '', 0, 1798314387.468233, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e80c03848f722e2295f0","id":"running","workflow":"tree","version":1,"queue":"default","at":1798314387.468233,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e80c03848f722e2295f0.14', 'running|leaf|0', '', 'leaf', '1a2b3e3e80c03848f722e2295f0', 4, 1798314387.5026069, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.5066724, NULL, NULL, NULL, '{"key":"1a2b3e3e80c03848f722e2295f0.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.5026069,"rules":{},"parent":{"key":"1a2b3e3e80c03848f722e2295f0","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e80c03848f722e2295f0.17', 'running|waiter|0', '', 'waiter', '1a2b3e3e80c03848f722e2295f0', 7, 1798314387.5066724, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e80c03848f722e2295f0.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798314387.5066724,"rules":{},"parent":{"key":"1a2b3e3e80c03848f722e2295f0","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e83f15e1581636b362fc', 'signalled', '', 'tree', '', 0, 1798314387.519253, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e83f15e1581636b362fc","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798314387.519253,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e83f15e1581636b362fc.14', 'signalled|leaf|0', '', 'leaf', '1a2b3e3e83f15e1581636b362fc', 4, 1798314387.5386097, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.5417743, NULL, NULL, NULL, '{"key":"1a2b3e3e83f15e1581636b362fc.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.5386097,"rules":{},"parent":{"key":"1a2b3e3e83f15e1581636b362fc","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8a8292882b79fd9c144', 'attempt', '', 'tree', '', 0, 1798314387.6243937, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e8a8292882b79fd9c144","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798314387.6243937,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8a8292882b79fd9c144.14', 'attempt|leaf|0', '', 'leaf', '1a2b3e3e8a8292882b79fd9c144', 4, 1798314387.6328535, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e8a8292882b79fd9c144.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.6328535,"rules":{},"parent":{"key":"1a2b3e3e8a8292882b79fd9c144","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e83f15e1581636b362fc.17', 'signalled|waiter|0', '', 'waiter', '1a2b3e3e83f15e1581636b362fc', 7, 1798314387.5417743, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e83f15e1581636b362fc.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798314387.5417743,"rules":{},"parent":{"key":"1a2b3e3e83f15e1581636b362fc","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e85f45a779116cc8940b.14', 'suspended|leaf|0', '', 'leaf', '1a2b3e3e85f45a779116cc8940b', 4, 1798314387.5735404, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.5790465, NULL, NULL, NULL, '{"key":"1a2b3e3e85f45a779116cc8940b.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.5735404,"rules":{},"parent":{"key":"1a2b3e3e85f45a779116cc8940b","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e91e5f660a09b70572fb', 'back-off', '', 'tree', '', 0, 1798314387.7426217, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e91e5f660a09b70572fb","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798314387.7426217,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9454f57e0ca771738ff.14', 'completed|leaf|0', '', 'leaf', '1a2b3e3e9454f57e0ca771738ff', 4, 1798314387.7950974, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.797458, NULL, NULL, NULL, '{"key":"1a2b3e3e9454f57e0ca771738ff.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.7950974,"rules":{},"parent":{"key":"1a2b3e3e9454f57e0ca771738ff","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9454f57e0ca771738ff', 'completed', '', 'tree', '', 0, 1798314387.7818296, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.797458, NULL, NULL, NULL, '{"key":"1a2b3e3e9454f57e0ca771738ff","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798314387.7818296,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e85f45a779116cc8940b', 'suspended', '', 'tree', '', 0, 1798314387.551347, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e85f45a779116cc8940b","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798314387.551347,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e85f45a779116cc8940b.17', 'suspended|waiter|0', '', 'waiter', '1a2b3e3e85f45a779116cc8940b', 7, 1798314387.5790465, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e85f45a779116cc8940b.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798314387.5790465,"rules":{},"parent":{"key":"1a2b3e3e85f45a779116cc8940b","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e88b2e44a293a74b56a8.14', 'terminated|leaf|0', '', 'leaf', '1a2b3e3e88b2e44a293a74b56a8', 4, 1798314387.6045537, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.6064541, NULL, NULL, NULL, '{"key":"1a2b3e3e88b2e44a293a74b56a8.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.6045537,"rules":{},"parent":{"key":"1a2b3e3e88b2e44a293a74b56a8","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e88b2e44a293a74b56a8', 'terminated', '', 'tree', '', 0, 1798314387.5959938, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798314387.9466803, NULL, NULL, 'an emergency', '{"key":"1a2b3e3e88b2e44a293a74b56a8","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798314387.5959938,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2b3e3e88b2e44a293a74b56a8.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9093bfc2943ef4490f2.14', 'deadline|leaf|0', '', 'leaf', '1a2b3e3e9093bfc2943ef4490f2', 4, 1798314387.7332752, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.7357163, NULL, NULL, NULL, '{"key":"1a2b3e3e9093bfc2943ef4490f2.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.7332752,"rules":{},"parent":{"key":"1a2b3e3e9093bfc2943ef4490f2","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e91e5f660a09b70572fb.14', 'back-off|leaf|0', '', 'leaf', '1a2b3e3e91e5f660a09b70572fb', 4, 1798314387.7583642, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.7645032, NULL, NULL, NULL, '{"key":"1a2b3e3e91e5f660a09b70572fb.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.7583642,"rules":{},"parent":{"key":"1a2b3e3e91e5f660a09b70572fb","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6.14', 'failed|leaf|0', '', 'leaf', '1a2b3e3e95b5dc1e33a8e41b0d6', 4, 1798314387.8148863, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798314387.8206768, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e95b5dc1e33a8e41b0d6.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.8148863,"rules":{},"parent":{"key":"1a2b3e3e95b5dc1e33a8e41b0d6","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e88b2e44a293a74b56a8.17', 'terminated|waiter|0', '', 'waiter', '1a2b3e3e88b2e44a293a74b56a8', 7, 1798314387.6064541, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798314387.9466803, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2b3e3e88b2e44a293a74b56a8.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798314387.6064541,"rules":{},"parent":{"key":"1a2b3e3e88b2e44a293a74b56a8","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter cbcd390a-3208-48e2-a53b-4f61a51e08e8 0.19460662428617626 2026-12-26T19:46:27.606454+00:00\""],null],"result":"{\"name\":\"terminated waiter cbcd390a-3208-48e2-a53b-4f61a51e08e8 0.19460662428617626 2026-12-26T19:46:27.606454+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9af1b5b99884ca05f25', 'continued', '', 'laps', '', 0, 1798314387.8879683, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e9af1b5b99884ca05f25","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798314387.8879683,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9b135901b49e35b4ec9.14', 'graph|each|0', '', 'leaf', '1a2b3e3e9b135901b49e35b4ec9', 4, 1798314387.9148023, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.9202719, NULL, NULL, NULL, '{"key":"1a2b3e3e9b135901b49e35b4ec9.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.9148023,"rules":{},"parent":{"key":"1a2b3e3e9b135901b49e35b4ec9","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8b83a31f753caeff214', 'compensating', '', 'tree', '', 0, 1798314387.6409767, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e8b83a31f753caeff214","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798314387.6409767,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9b135901b49e35b4ec9', 'graph', '', 'graph', '', 0, 1798314387.8906965, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e9b135901b49e35b4ec9","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798314387.8906965,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3ead5358bb684df3d918e', 'pending', '', 'tree', '', 0, 1798314388.1811697, 0, 0, 0, 0, NULL, 1798314388.1811697, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3ead5358bb684df3d918e","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798314388.1811697,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8b83a31f753caeff214.14', 'compensating|leaf|0', '', 'leaf', '1a2b3e3e8b83a31f753caeff214', 4, 1798314387.6513705, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e8b83a31f753caeff214.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.6513705,"rules":{},"parent":{"key":"1a2b3e3e8b83a31f753caeff214","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8d9389724d70cc1cf96.14', 'timer|leaf|0', '', 'leaf', '1a2b3e3e8d9389724d70cc1cf96', 4, 1798314387.6847632, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.6872842, NULL, NULL, NULL, '{"key":"1a2b3e3e8d9389724d70cc1cf96.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.6847632,"rules":{},"parent":{"key":"1a2b3e3e8d9389724d70cc1cf96","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8d9389724d70cc1cf96', 'timer', '', 'tree', '', 0, 1798314387.6730444, 0, 0, 0, 0, NULL, 1798314407.6872842, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e8d9389724d70cc1cf96","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798314387.6730444,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8ef5514023287a0294d.14', 'hibernating|leaf|0', '', 'leaf', '1a2b3e3e8ef5514023287a0294d', 4, 1798314387.7114322, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.7137609, NULL, NULL, NULL, '{"key":"1a2b3e3e8ef5514023287a0294d.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.7114322,"rules":{},"parent":{"key":"1a2b3e3e8ef5514023287a0294d","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e8ef5514023287a0294d', 'hibernating', '', 'tree', '', 0, 1798314387.6951885, 0, 0, 0, 0, NULL, 4951914387.71376, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e8ef5514023287a0294d","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798314387.6951885,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9093bfc2943ef4490f2', 'deadline', '', 'tree', '', 0, 1798314387.7220037, 0, 0, 0, 0, NULL, 1798314407.7220037, 1798314407.7220037, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2b3e3e9093bfc2943ef4490f2","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798314387.7220037,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e95b5dc1e33a8e41b0d6', 'failed', '', 'tree', '', 0, 1798314387.8031, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798314387.8239112, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e95b5dc1e33a8e41b0d6","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798314387.8031,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e97c34a465ad668a3624.14', 'stranded|leaf|0', '', 'leaf', '1a2b3e3e97c34a465ad668a3624', 4, 1798314387.848708, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798314387.854788, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e97c34a465ad668a3624.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798314387.848708,"rules":{},"parent":{"key":"1a2b3e3e97c34a465ad668a3624","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e97c34a465ad668a3624', 'stranded', '', 'tree', '', 0, 1798314387.8367643, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798314387.8600485, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2b3e3e97c34a465ad668a3624","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798314387.8367643,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9a00ea1c3c257372ee0', 'expired', '', 'short_lived', '', 0, 1798314387.872801, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798314387.874665, 1798314407.874665, NULL, NULL, '{"key":"1a2b3e3e9a00ea1c3c257372ee0","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798314387.872801,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2b3e3e9b135901b49e35b4ec9.15', 'graph|each|1', '', 'leaf', '1a2b3e3e9b135901b49e35b4ec9', 5, 1798314387.9148023, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798314387.9202719, NULL, NULL, NULL, '{"key":"1a2b3e3e9b135901b49e35b4ec9.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798314387.9148023,"rules":{},"parent":{"key":"1a2b3e3e9b135901b49e35b4ec9","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null]');
INSERT INTO dumped_schema.meta VALUES ('format', '2');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	flaky');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	graph/summarise');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	graph/plan');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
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
INSERT INTO dumped_schema.receipts VALUES ('1a2b3e3e9e649a5c196dcf1148f');
INSERT INTO dumped_schema.receipts VALUES ('1a2b3e3e9fe6ec658f48c2b4841');
INSERT INTO dumped_schema.receipts VALUES ('1a2b3e3ea0d5c62b3eb46c12c1f');
INSERT INTO dumped_schema.receipts VALUES ('1a2b3e3eab7762c0c27d4dc3e50');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:15970', 1798314387.454983, 1798314392.479513, 0, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 5, true);
SELECT pg_catalog.setval('dumped_schema.workers_id_seq', 1, true);
ALTER TABLE ONLY dumped_schema.ended_runs
    ADD CONSTRAINT ended_runs_pkey PRIMARY KEY (key, until_seq);
ALTER TABLE ONLY dumped_schema.fences
    ADD CONSTRAINT fences_pkey PRIMARY KEY (worker);
ALTER TABLE ONLY dumped_schema.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (key, seq);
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
ALTER TABLE ONLY dumped_schema.shapes
    ADD CONSTRAINT shapes_pkey PRIMARY KEY (workflow, version);
ALTER TABLE ONLY dumped_schema.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (key, serial);
ALTER TABLE ONLY dumped_schema.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX ended_runs_by_expiry ON dumped_schema.ended_runs USING btree (expires_at);
CREATE INDEX inbox_by_target ON dumped_schema.inbox USING btree (target);
CREATE INDEX inbox_unread ON dumped_schema.inbox USING btree (binding DESC, id) WHERE (parked = 0);
CREATE INDEX instances_blocked ON dumped_schema.instances USING btree (key) WHERE (blocked IS NOT NULL);
CREATE INDEX instances_by_compensation ON dumped_schema.instances USING btree (compensation, key) WHERE (compensation <> 'none'::text);
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE ((deadline IS NOT NULL) AND (owner IS NULL));
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key) WHERE (parent_key IS NOT NULL);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key) WHERE (workflow IS NOT NULL);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, overflow, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, queued_at) WHERE ((owner IS NULL) AND (crashes < 3));
