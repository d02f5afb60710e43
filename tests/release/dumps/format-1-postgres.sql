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
    priority integer NOT NULL,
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
WITH (autovacuum_vacuum_scale_factor='0.02', autovacuum_vacuum_threshold='5000');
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
    task text NOT NULL
);
CREATE TABLE dumped_schema.workers (
    id bigint NOT NULL,
    name text NOT NULL,
    started_at double precision NOT NULL,
    expires_at double precision NOT NULL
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
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3', 1, 1, 1798234957.2075963, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3', 3, 1, 1798234957.2223563, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running root\"}"},{"kind":"child_initiated","id":"running|leaf|0","workflow":"leaf","version":1,"arguments":[["\"running leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3.14', 1, 1, 1798234957.2223563, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3.14', 3, 1, 1798234957.2257183, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"running leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3', 6, 1, 1798234957.2257183, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"running leaf\"","holds":true}},{"kind":"child_initiated","id":"running|waiter|0","workflow":"waiter","version":1,"arguments":[["\"running waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3.17', 1, 1, 1798234957.2257183, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"running waiter 01af7f1d-d0f7-46cb-9be0-8b867941bf26 0.47046227599329116 2026-12-25T21:42:37.225718+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e58974e255b4571f83d3.17', 3, 1, 1798234957.231582, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"running waiter 01af7f1d-d0f7-46cb-9be0-8b867941bf26 0.47046227599329116 2026-12-25T21:42:37.225718+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41', 1, 1, 1798234957.2473655, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41', 3, 1, 1798234957.266385, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled root\"}"},{"kind":"child_initiated","id":"signalled|leaf|0","workflow":"leaf","version":1,"arguments":[["\"signalled leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41.14', 1, 1, 1798234957.266385, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41.14', 3, 1, 1798234957.2698424, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"signalled leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41', 6, 1, 1798234957.2698424, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"signalled leaf\"","holds":true}},{"kind":"child_initiated","id":"signalled|waiter|0","workflow":"waiter","version":1,"arguments":[["\"signalled waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41.17', 1, 1, 1798234957.2698424, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"signalled waiter 953b6189-7623-4df6-8495-b39c0ac1fd6d 0.8893507175838038 2026-12-25T21:42:37.269842+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5bc1f24161b82f60f41.17', 3, 1, 1798234957.2755969, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"signalled waiter 953b6189-7623-4df6-8495-b39c0ac1fd6d 0.8893507175838038 2026-12-25T21:42:37.269842+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121', 1, 1, 1798234957.2906876, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121', 3, 1, 1798234957.3098614, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended root\"}"},{"kind":"child_initiated","id":"suspended|leaf|0","workflow":"leaf","version":1,"arguments":[["\"suspended leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121.14', 1, 1, 1798234957.3098614, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121.14', 3, 1, 1798234957.3136814, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"suspended leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121', 6, 1, 1798234957.3136814, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"suspended leaf\"","holds":true}},{"kind":"child_initiated","id":"suspended|waiter|0","workflow":"waiter","version":1,"arguments":[["\"suspended waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121.17', 1, 1, 1798234957.3136814, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"suspended waiter fb1510cc-eb56-41dd-abe2-723b9cba659e 0.032898453581139186 2026-12-25T21:42:37.313681+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121.17', 3, 1, 1798234957.3195856, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"suspended waiter fb1510cc-eb56-41dd-abe2-723b9cba659e 0.032898453581139186 2026-12-25T21:42:37.313681+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3', 1, 1, 1798234957.3318553, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3', 3, 1, 1798234957.3453732, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated root\"}"},{"kind":"child_initiated","id":"terminated|leaf|0","workflow":"leaf","version":1,"arguments":[["\"terminated leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3.14', 1, 1, 1798234957.3453732, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3.14', 3, 1, 1798234957.348413, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"terminated leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3', 6, 1, 1798234957.348413, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"terminated leaf\"","holds":true}},{"kind":"child_initiated","id":"terminated|waiter|0","workflow":"waiter","version":1,"arguments":[["\"terminated waiter\""],null],"step":"waiter","index":0,"rules":{}},{"kind":"child_started","call":7}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3.17', 1, 1, 1798234957.348413, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"terminated waiter de030eca-06f8-4091-9c94-db4ae88d814f 0.749939013705429 2026-12-25T21:42:37.348413+00:00\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6651a8a14d970d1d708', 1, 1, 1798234957.4158669, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6651a8a14d970d1d708', 3, 1, 1798234957.4302073, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer root\"}"},{"kind":"child_initiated","id":"timer|leaf|0","workflow":"leaf","version":1,"arguments":[["\"timer leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6651a8a14d970d1d708.14', 1, 1, 1798234957.4302073, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"timer leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6651a8a14d970d1d708.14', 3, 1, 1798234957.4338653, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"timer leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"timer leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6651a8a14d970d1d708', 6, 1, 1798234957.4338653, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"timer leaf\"","holds":true}},{"kind":"timer_started","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e68448853a9894f20183', 1, 1, 1798234957.4464183, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e68448853a9894f20183', 3, 1, 1798234957.4592955, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating root\"}"},{"kind":"child_initiated","id":"hibernating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"hibernating leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e68448853a9894f20183.14', 1, 1, 1798234957.4592955, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"hibernating leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e68448853a9894f20183.14', 3, 1, 1798234957.4625967, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"hibernating leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"hibernating leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e68448853a9894f20183', 6, 1, 1798234957.4625967, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"hibernating leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6a4075655dc5fea71d0', 1, 1, 1798234957.4786043, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6a4075655dc5fea71d0', 3, 1, 1798234957.492417, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline root\"}"},{"kind":"child_initiated","id":"deadline|leaf|0","workflow":"leaf","version":1,"arguments":[["\"deadline leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6a4075655dc5fea71d0.14', 1, 1, 1798234957.492417, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"deadline leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6a4075655dc5fea71d0.14', 3, 1, 1798234957.495695, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"deadline leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"deadline leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6a4075655dc5fea71d0', 6, 1, 1798234957.495695, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"deadline leaf\"","holds":true}},{"kind":"timer_started","delay":3153600000.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2', 1, 1, 1798234957.510656, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2', 3, 1, 1798234957.5242105, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off root\"}"},{"kind":"child_initiated","id":"back-off|leaf|0","workflow":"leaf","version":1,"arguments":[["\"back-off leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2.14', 1, 1, 1798234957.5242105, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"back-off leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2.14', 3, 1, 1798234957.5278616, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"back-off leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"back-off leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2', 6, 1, 1798234957.5278616, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"back-off leaf\"","holds":true}},{"kind":"activity_scheduled","activity":"flaky","arguments":[[],null],"retry":{"initial":20.0}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6c45aa9783ce51f07e2', 8, 1, 1798234957.5319371, 0, '[{"kind":"attempt_failed","call":7,"failure":"{\"type\":\"ConnectionError\",\"message\":\"try later\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 60, in flaky\\n    raise ConnectionError(\\\"try later\\\")\\n\",\"causes\":[]}","delay":20.0}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 1, 1, 1798234957.665933, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 1\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a', 1, 1, 1798234957.6754181, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"graph/plan","arguments":[["0"],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 3, 1, 1798234957.684629, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"continued lap 1\"}"},{"kind":"run_ended","ending":"continued","arguments":[["2"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 5, 2, 1798234957.684629, 0, '[{"kind":"run_created","run":2,"arguments":[["2"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 2\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a', 3, 1, 1798234957.690682, 0, '[{"kind":"activity_completed","call":2,"result":"[\"graph a\",\"graph b\"]"},{"kind":"child_initiated","id":"graph|each|0","workflow":"leaf","version":1,"arguments":[["\"graph a\""],null],"step":"each","index":0,"rules":{},"parent_close":"cancel"},{"kind":"child_initiated","id":"graph|each|1","workflow":"leaf","version":1,"arguments":[["\"graph b\""],null],"step":"each","index":1,"rules":{},"parent_close":"cancel"},{"kind":"child_started","call":4},{"kind":"child_started","call":5}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3.17', 3, 1, 1798234957.3533535, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"terminated waiter de030eca-06f8-4091-9c94-db4ae88d814f 0.749939013705429 2026-12-25T21:42:37.348413+00:00\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e62e64ed8a01608a4df4', 1, 1, 1798234957.3600423, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e62e64ed8a01608a4df4', 3, 1, 1798234957.3732038, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"attempt root\"}"},{"kind":"child_initiated","id":"attempt|leaf|0","workflow":"leaf","version":1,"arguments":[["\"attempt slow to make\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e62e64ed8a01608a4df4.14', 1, 1, 1798234957.3732038, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"attempt slow to make\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e64a24ddd625ac0d4855', 1, 1, 1798234957.3887486, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e64a24ddd625ac0d4855', 3, 1, 1798234957.4033916, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating root\"}"},{"kind":"child_initiated","id":"compensating|leaf|0","workflow":"leaf","version":1,"arguments":[["\"compensating slow to undo\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e64a24ddd625ac0d4855.14', 1, 1, 1798234957.4033916, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"compensating slow to undo\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e64a24ddd625ac0d4855.14', 3, 1, 1798234957.4069316, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"compensating slow to undo\"}"},{"kind":"run_ended","ending":"completed","output":"\"compensating slow to undo\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e64a24ddd625ac0d4855', 6, 1, 1798234957.4069316, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"compensating slow to undo\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595', 11, 1, 1798234957.5980372, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee', 11, 1, 1798234957.6321542, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":7},{"kind":"closed","state":"failed","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121', 9, 1, 1798234957.7463946, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e5e84f3ed0768990c121.17', 4, 1, 1798234957.7463946, 0, '[{"kind":"suspended","reason":"a pause"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6e4545c6b0e90b502ac', 1, 1, 1798234957.5432491, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6e4545c6b0e90b502ac', 3, 1, 1798234957.5575387, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed root\"}"},{"kind":"child_initiated","id":"completed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"completed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6e4545c6b0e90b502ac.14', 1, 1, 1798234957.5575387, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"completed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6e4545c6b0e90b502ac.14', 3, 1, 1798234957.5615852, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"completed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"completed leaf\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6e4545c6b0e90b502ac', 6, 1, 1798234957.5615852, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"completed leaf\"","holds":true}},{"kind":"run_ended","ending":"completed","output":"\"done\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595', 1, 1, 1798234957.574328, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595', 3, 1, 1798234957.5879364, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed root\"}"},{"kind":"child_initiated","id":"failed|leaf|0","workflow":"leaf","version":1,"arguments":[["\"failed leaf\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595.14', 1, 1, 1798234957.5879364, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"failed leaf\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595.14', 3, 1, 1798234957.591208, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"failed leaf\"}"},{"kind":"run_ended","ending":"completed","output":"\"failed leaf\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595', 6, 1, 1798234957.591208, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"failed leaf\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595.14', 8, 1, 1798234957.5944676, 0, '[{"kind":"undo_completed","call":2},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e70437752282d3fed595', 9, 1, 1798234957.5944676, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"completed","undone":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee', 1, 1, 1798234957.6056185, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded root\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee', 3, 1, 1798234957.6200628, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded root\"}"},{"kind":"child_initiated","id":"stranded|leaf|0","workflow":"leaf","version":1,"arguments":[["\"stranded stuck\""],null],"step":"leaf","index":0,"rules":{}},{"kind":"child_started","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee.14', 1, 1, 1798234957.6200628, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"stranded stuck\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee.14', 3, 1, 1798234957.623705, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"stranded stuck\"}"},{"kind":"run_ended","ending":"completed","output":"\"stranded stuck\""},{"kind":"closed","state":"completed"},{"kind":"unwind_started","cause":"LookupError: the check failed","ask":8},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee', 6, 1, 1798234957.623705, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"stranded stuck\"","holds":true}},{"kind":"run_ended","ending":"failed","failure":"{\"type\":\"LookupError\",\"message\":\"the check failed\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 84, in tree\\n    raise LookupError(\\\"the check failed\\\")\\n\",\"causes\":[]}","cause":"LookupError: the check failed"},{"kind":"child_undo_requested","call":4}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee.14', 8, 1, 1798234957.627585, 0, '[{"kind":"undo_failed","call":2,"failure":"{\"type\":\"PermanentError\",\"message\":\"it is stuck\",\"traceback\":\"  File \\\"tests/release/stored_flows.py\\\", line 52, in unmake\\n    raise ramet.PermanentError(\\\"it is stuck\\\")\\n\",\"causes\":[]}"},{"kind":"unwind_ended","call":6},{"kind":"closed","state":"cancelled","compensation":"partial"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e7233e2d2a78607c2bee', 9, 1, 1798234957.627585, 0, '[{"kind":"child_updated","call":4,"report":{"state":"cancelled","revision":11,"compensation":"partial","stranded":true,"answers":8}},{"kind":"undo_scheduled","call":2,"cause":"LookupError: the check failed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e750327487281f3ffec3', 1, 1, 1798234957.6507568, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"run_ended","ending":"completed","output":"null"},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a.14', 1, 1, 1798234957.690682, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph a\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a.15', 1, 1, 1798234957.690682, 0, '[{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"graph b\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 8, 2, 1798234957.694973, 0, '[{"kind":"activity_completed","call":7,"result":"{\"name\":\"continued lap 2\"}"},{"kind":"run_ended","ending":"continued","arguments":[["3"],null]}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 10, 3, 1798234957.694973, 0, '[{"kind":"run_created","run":3,"arguments":[["3"],null],"version":1,"rules":{"retain_completed":null,"retain_failed":null},"restart":[["1"],null],"paused":0.0},{"kind":"run_started","old_wait_for":true},{"kind":"activity_scheduled","activity":"make","arguments":[["\"continued lap 3\""],null],"retry":{},"undo":{}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a.14', 3, 1, 1798234957.697634, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph a\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph a\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a.15', 3, 1, 1798234957.697634, 0, '[{"kind":"activity_completed","call":2,"result":"{\"name\":\"graph b\"}"},{"kind":"run_ended","ending":"completed","output":"\"graph b\""},{"kind":"closed","state":"completed"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e76219266c783b02016a', 8, 1, 1798234957.697634, 0, '[{"kind":"child_completed","call":4,"report":{"state":"completed","revision":6,"output":"\"graph a\"","holds":true}},{"kind":"child_completed","call":5,"report":{"state":"completed","revision":6,"output":"\"graph b\"","holds":true}}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 13, 3, 1798234957.702219, 0, '[{"kind":"activity_completed","call":12,"result":"{\"name\":\"continued lap 3\"}"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3', 9, 1, 1798234957.7239442, 0, '[{"kind":"terminated","reason":"an emergency"},{"kind":"child_stop_requested","call":7,"how":"stop"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3.17', 4, 1, 1798234957.7239442, 0, '[{"kind":"terminated","reason":"its parent terminated ended terminated"}]');
INSERT INTO dumped_schema.history VALUES ('1a2af27e6111aca9acfd89f8ae3', 11, 1, 1798234957.7333436, 0, '[{"kind":"child_terminated","call":7,"report":{"state":"terminated","revision":5,"failure":"{\"type\":\"Terminated\",\"message\":\"its parent terminated ended terminated\",\"traceback\":\"\",\"causes\":[]}","compensation":"failed","stranded":true}}]');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (4, '1a2af27e5e84f3ed0768990c121.17', 1798234957.7593358, 0, 0, 1, 0, '{"kind":"signalled","name":"go","payload":"\"sent while suspended\""}');
INSERT INTO dumped_schema.inbox OVERRIDING SYSTEM VALUE VALUES (5, '1a2af27e5bc1f24161b82f60f41.17', 1798234957.850751, 0, 0, 0, 0, '{"kind":"signalled","name":"go","payload":"\"sent before the dump\""}');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e58974e255b4571f83d3', 'running', '', 'tree', '', 0, 1798234957.1936243, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e58974e255b4571f83d3","id":"running","workflow":"tree","version":1,"queue":"default","at":1798234957.1936243,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e58974e255b4571f83d3.14', 'running|leaf|0', '', 'leaf', '1a2af27e58974e255b4571f83d3', 4, 1798234957.2223563, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.2257183, NULL, NULL, NULL, '{"key":"1a2af27e58974e255b4571f83d3.14","id":"running|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.2223563,"rules":{},"parent":{"key":"1a2af27e58974e255b4571f83d3","call":4,"id":"running","workflow":"tree","step":"leaf","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, NULL, '"running leaf"', '[["\"running leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e58974e255b4571f83d3.17', 'running|waiter|0', '', 'waiter', '1a2af27e58974e255b4571f83d3', 7, 1798234957.2257183, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e58974e255b4571f83d3.17","id":"running|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798234957.2257183,"rules":{},"parent":{"key":"1a2af27e58974e255b4571f83d3","call":7,"id":"running","workflow":"tree","step":"waiter","index":0}}', '{"tree":"running"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"running waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5bc1f24161b82f60f41', 'signalled', '', 'tree', '', 0, 1798234957.2449412, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e5bc1f24161b82f60f41","id":"signalled","workflow":"tree","version":1,"queue":"default","at":1798234957.2449412,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5bc1f24161b82f60f41.14', 'signalled|leaf|0', '', 'leaf', '1a2af27e5bc1f24161b82f60f41', 4, 1798234957.266385, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.2698424, NULL, NULL, NULL, '{"key":"1a2af27e5bc1f24161b82f60f41.14","id":"signalled|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.266385,"rules":{},"parent":{"key":"1a2af27e5bc1f24161b82f60f41","call":4,"id":"signalled","workflow":"tree","step":"leaf","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, NULL, '"signalled leaf"', '[["\"signalled leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5bc1f24161b82f60f41.17', 'signalled|waiter|0', '', 'waiter', '1a2af27e5bc1f24161b82f60f41', 7, 1798234957.2698424, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	waiter	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e5bc1f24161b82f60f41.17","id":"signalled|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798234957.2698424,"rules":{},"parent":{"key":"1a2af27e5bc1f24161b82f60f41","call":7,"id":"signalled","workflow":"tree","step":"waiter","index":0}}', '{"tree":"signalled"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"signalled waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5e84f3ed0768990c121.14', 'suspended|leaf|0', '', 'leaf', '1a2af27e5e84f3ed0768990c121', 4, 1798234957.3098614, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.3136814, NULL, NULL, NULL, '{"key":"1a2af27e5e84f3ed0768990c121.14","id":"suspended|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.3098614,"rules":{},"parent":{"key":"1a2af27e5e84f3ed0768990c121","call":4,"id":"suspended","workflow":"tree","step":"leaf","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, '"suspended leaf"', '[["\"suspended leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6111aca9acfd89f8ae3.14', 'terminated|leaf|0', '', 'leaf', '1a2af27e6111aca9acfd89f8ae3', 4, 1798234957.3453732, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.348413, NULL, NULL, NULL, '{"key":"1a2af27e6111aca9acfd89f8ae3.14","id":"terminated|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.3453732,"rules":{},"parent":{"key":"1a2af27e6111aca9acfd89f8ae3","call":4,"id":"terminated","workflow":"tree","step":"leaf","index":0}}', '{"tree":"terminated"}', NULL, NULL, NULL, NULL, '"terminated leaf"', '[["\"terminated leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5e84f3ed0768990c121', 'suspended', '', 'tree', '', 0, 1798234957.2883947, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	tree	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e5e84f3ed0768990c121","id":"suspended","workflow":"tree","version":1,"queue":"default","at":1798234957.2883947,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"suspended"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e62e64ed8a01608a4df4', 'attempt', '', 'tree', '', 0, 1798234957.358298, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e62e64ed8a01608a4df4","id":"attempt","workflow":"tree","version":1,"queue":"default","at":1798234957.358298,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"slow to make\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e62e64ed8a01608a4df4.14', 'attempt|leaf|0', '', 'leaf', '1a2af27e62e64ed8a01608a4df4', 4, 1798234957.3732038, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	leaf	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e62e64ed8a01608a4df4.14","id":"attempt|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.3732038,"rules":{},"parent":{"key":"1a2af27e62e64ed8a01608a4df4","call":4,"id":"attempt","workflow":"tree","step":"leaf","index":0}}', '{"tree":"attempt"}', NULL, NULL, NULL, NULL, NULL, '[["\"attempt slow to make\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e5e84f3ed0768990c121.17', 'suspended|waiter|0', '', 'waiter', '1a2af27e5e84f3ed0768990c121', 7, 1798234957.3136814, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	waiter	1', 'suspended', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e5e84f3ed0768990c121.17","id":"suspended|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798234957.3136814,"rules":{},"parent":{"key":"1a2af27e5e84f3ed0768990c121","call":7,"id":"suspended","workflow":"tree","step":"waiter","index":0}}', '{"tree":"suspended"}', NULL, NULL, NULL, '{"progress":"1"}', NULL, '[["\"suspended waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e64a24ddd625ac0d4855.14', 'compensating|leaf|0', '', 'leaf', '1a2af27e64a24ddd625ac0d4855', 4, 1798234957.4033916, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e64a24ddd625ac0d4855.14","id":"compensating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.4033916,"rules":{},"parent":{"key":"1a2af27e64a24ddd625ac0d4855","call":4,"id":"compensating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"compensating slow to undo\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e64a24ddd625ac0d4855', 'compensating', '', 'tree', '', 0, 1798234957.3864043, 0, 0, 0, 0, 1, NULL, NULL, '', 'compensating', 'none', 1, 1, 0, 0, 0, NULL, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e64a24ddd625ac0d4855","id":"compensating","workflow":"tree","version":1,"queue":"default","at":1798234957.3864043,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"compensating"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"slow to undo\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6651a8a14d970d1d708', 'timer', '', 'tree', '', 0, 1798234957.4139535, 0, 0, 0, 0, NULL, 1798234977.4338653, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e6651a8a14d970d1d708","id":"timer","workflow":"tree","version":1,"queue":"default","at":1798234957.4139535,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"sleep\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e750327487281f3ffec3', 'expired', '', 'short_lived', '', 0, 1798234957.6483085, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798234957.6507568, 1798234977.6507568, NULL, NULL, '{"key":"1a2af27e750327487281f3ffec3","id":"expired","workflow":"short_lived","version":1,"queue":"default","at":1798234957.6483085,"rules":{"retain_completed":20.0}}', NULL, NULL, NULL, NULL, NULL, 'null', '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e84c5ec550b2ae5ed4f1', 'pending', '', 'tree', '', 0, 1798234957.900368, 0, 0, 0, 0, NULL, 1798234957.900368, NULL, 'workflow	default	tree	1', 'pending', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e84c5ec550b2ae5ed4f1","id":"pending","workflow":"tree","version":1,"queue":"default","at":1798234957.900368,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6651a8a14d970d1d708.14', 'timer|leaf|0', '', 'leaf', '1a2af27e6651a8a14d970d1d708', 4, 1798234957.4302073, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.4338653, NULL, NULL, NULL, '{"key":"1a2af27e6651a8a14d970d1d708.14","id":"timer|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.4302073,"rules":{},"parent":{"key":"1a2af27e6651a8a14d970d1d708","call":4,"id":"timer","workflow":"tree","step":"leaf","index":0}}', '{"tree":"timer"}', NULL, NULL, NULL, NULL, '"timer leaf"', '[["\"timer leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e68448853a9894f20183.14', 'hibernating|leaf|0', '', 'leaf', '1a2af27e68448853a9894f20183', 4, 1798234957.4592955, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.4625967, NULL, NULL, NULL, '{"key":"1a2af27e68448853a9894f20183.14","id":"hibernating|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.4592955,"rules":{},"parent":{"key":"1a2af27e68448853a9894f20183","call":4,"id":"hibernating","workflow":"tree","step":"leaf","index":0}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, '"hibernating leaf"', '[["\"hibernating leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e68448853a9894f20183', 'hibernating', '', 'tree', '', 0, 1798234957.4442048, 0, 0, 0, 0, NULL, 4951834957.462597, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e68448853a9894f20183","id":"hibernating","workflow":"tree","version":1,"queue":"default","at":1798234957.4442048,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"hibernating"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6a4075655dc5fea71d0.14', 'deadline|leaf|0', '', 'leaf', '1a2af27e6a4075655dc5fea71d0', 4, 1798234957.492417, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.495695, NULL, NULL, NULL, '{"key":"1a2af27e6a4075655dc5fea71d0.14","id":"deadline|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.492417,"rules":{},"parent":{"key":"1a2af27e6a4075655dc5fea71d0","call":4,"id":"deadline","workflow":"tree","step":"leaf","index":0}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, '"deadline leaf"', '[["\"deadline leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6a4075655dc5fea71d0', 'deadline', '', 'tree', '', 0, 1798234957.4762776, 0, 0, 0, 0, NULL, 1798234977.4762776, 1798234977.4762776, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e6a4075655dc5fea71d0","id":"deadline","workflow":"tree","version":1,"queue":"default","at":1798234957.4762776,"rules":{"timeout":20.0,"retain_completed":null,"retain_failed":null}}', '{"tree":"deadline"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"hibernate\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6c45aa9783ce51f07e2', 'back-off', '', 'tree', '', 0, 1798234957.5083718, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	tree	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e6c45aa9783ce51f07e2","id":"back-off","workflow":"tree","version":1,"queue":"default","at":1798234957.5083718,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, NULL, '[["\"leaf\"","\"retry\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6c45aa9783ce51f07e2.14', 'back-off|leaf|0', '', 'leaf', '1a2af27e6c45aa9783ce51f07e2', 4, 1798234957.5242105, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.5278616, NULL, NULL, NULL, '{"key":"1a2af27e6c45aa9783ce51f07e2.14","id":"back-off|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.5242105,"rules":{},"parent":{"key":"1a2af27e6c45aa9783ce51f07e2","call":4,"id":"back-off","workflow":"tree","step":"leaf","index":0}}', '{"tree":"back-off"}', NULL, NULL, NULL, NULL, '"back-off leaf"', '[["\"back-off leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6e4545c6b0e90b502ac', 'completed', '', 'tree', '', 0, 1798234957.5408416, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.5615852, NULL, NULL, NULL, '{"key":"1a2af27e6e4545c6b0e90b502ac","id":"completed","workflow":"tree","version":1,"queue":"default","at":1798234957.5408416,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"done"', '[["\"leaf\"","\"return\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e75f7cb9b0354d6ef6b8', 'continued', '', 'laps', '', 0, 1798234957.663896, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	laps	1', 'running', 'none', 3, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e75f7cb9b0354d6ef6b8","id":"continued","workflow":"laps","version":1,"queue":"default","at":1798234957.663896,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, NULL, NULL, '[["1"],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e76219266c783b02016a.14', 'graph|each|0', '', 'leaf', '1a2af27e76219266c783b02016a', 4, 1798234957.690682, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.697634, NULL, NULL, NULL, '{"key":"1a2af27e76219266c783b02016a.14","id":"graph|each|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.690682,"rules":{},"parent":{"key":"1a2af27e76219266c783b02016a","call":4,"id":"graph","workflow":"graph","step":"each","index":0}}', NULL, NULL, NULL, NULL, NULL, '"graph a"', '[["\"graph a\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6e4545c6b0e90b502ac.14', 'completed|leaf|0', '', 'leaf', '1a2af27e6e4545c6b0e90b502ac', 4, 1798234957.5575387, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.5615852, NULL, NULL, NULL, '{"key":"1a2af27e6e4545c6b0e90b502ac.14","id":"completed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.5575387,"rules":{},"parent":{"key":"1a2af27e6e4545c6b0e90b502ac","call":4,"id":"completed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"completed"}', NULL, NULL, NULL, NULL, '"completed leaf"', '[["\"completed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e70437752282d3fed595.14', 'failed|leaf|0', '', 'leaf', '1a2af27e70437752282d3fed595', 4, 1798234957.5879364, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'completed', 1, 1, 0, 0, 0, 1798234957.5944676, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e70437752282d3fed595.14","id":"failed|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.5879364,"rules":{},"parent":{"key":"1a2af27e70437752282d3fed595","call":4,"id":"failed","workflow":"tree","step":"leaf","index":0}}', '{"tree":"failed"}', NULL, NULL, '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"failed leaf\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e70437752282d3fed595', 'failed', '', 'tree', '', 0, 1798234957.572176, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'completed', 1, 1, 0, 0, 0, 1798234957.5980372, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e70437752282d3fed595","id":"failed","workflow":"tree","version":1,"queue":"default","at":1798234957.572176,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"failed"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"leaf\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e7233e2d2a78607c2bee.14', 'stranded|leaf|0', '', 'leaf', '1a2af27e7233e2d2a78607c2bee', 4, 1798234957.6200628, 0, 0, 0, 0, NULL, NULL, NULL, '', 'cancelled', 'partial', 1, 1, 0, 1, 0, 1798234957.627585, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e7233e2d2a78607c2bee.14","id":"stranded|leaf|0","workflow":"leaf","version":1,"queue":"default","at":1798234957.6200628,"rules":{},"parent":{"key":"1a2af27e7233e2d2a78607c2bee","call":4,"id":"stranded","workflow":"tree","step":"leaf","index":0}}', '{"tree":"stranded"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"stranded stuck\""],null],"result":"{\"name\":\"stranded stuck\"}","reason":"its undo failed: PermanentError: it is stuck"}]}', '{"type":"Cancelled","message":"LookupError: the check failed","traceback":"","causes":[]}', NULL, NULL, '[["\"stranded stuck\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e7233e2d2a78607c2bee', 'stranded', '', 'tree', '', 0, 1798234957.6033554, 0, 0, 0, 0, NULL, NULL, NULL, '', 'failed', 'partial', 1, 1, 0, 1, 0, 1798234957.6321542, NULL, NULL, 'LookupError: the check failed', '{"key":"1a2af27e7233e2d2a78607c2bee","id":"stranded","workflow":"tree","version":1,"queue":"default","at":1798234957.6033554,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"stranded"}', NULL, NULL, '{"type":"LookupError","message":"the check failed","traceback":"  File \"tests/release/stored_flows.py\", line 84, in tree\n    raise LookupError(\"the check failed\")\n","causes":[]}', NULL, NULL, '[["\"stuck\"","\"fail\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e76219266c783b02016a', 'graph', '', 'graph', '', 0, 1798234957.6663225, 0, 0, 0, 0, 1, NULL, NULL, 'workflow	default	graph	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2af27e76219266c783b02016a","id":"graph","workflow":"graph","version":1,"queue":"default","at":1798234957.6663225,"rules":{"retain_completed":null,"retain_failed":null}}', NULL, NULL, NULL, NULL, '{"ramet.steps":"[{\"name\":\"plan\",\"state\":\"completed\",\"total\":1,\"completed\":1},{\"name\":\"each\",\"state\":\"completed\",\"total\":2,\"completed\":2},{\"name\":\"go\",\"state\":\"waiting\",\"total\":1,\"running\":1},{\"name\":\"summarise\",\"state\":\"pending\"},{\"name\":\"last\",\"state\":\"pending\"}]"}', NULL, '[[],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e76219266c783b02016a.15', 'graph|each|1', '', 'leaf', '1a2af27e76219266c783b02016a', 5, 1798234957.690682, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 1, 0, 1798234957.697634, NULL, NULL, NULL, '{"key":"1a2af27e76219266c783b02016a.15","id":"graph|each|1","workflow":"leaf","version":1,"queue":"default","at":1798234957.690682,"rules":{},"parent":{"key":"1a2af27e76219266c783b02016a","call":5,"id":"graph","workflow":"graph","step":"each","index":1}}', NULL, NULL, NULL, NULL, NULL, '"graph b"', '[["\"graph b\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6111aca9acfd89f8ae3.17', 'terminated|waiter|0', '', 'waiter', '1a2af27e6111aca9acfd89f8ae3', 7, 1798234957.348413, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798234957.7239442, NULL, NULL, 'its parent terminated ended terminated', '{"key":"1a2af27e6111aca9acfd89f8ae3.17","id":"terminated|waiter|0","workflow":"waiter","version":1,"queue":"default","at":1798234957.348413,"rules":{},"parent":{"key":"1a2af27e6111aca9acfd89f8ae3","call":7,"id":"terminated","workflow":"tree","step":"waiter","index":0}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated waiter de030eca-06f8-4091-9c94-db4ae88d814f 0.749939013705429 2026-12-25T21:42:37.348413+00:00\""],null],"result":"{\"name\":\"terminated waiter de030eca-06f8-4091-9c94-db4ae88d814f 0.749939013705429 2026-12-25T21:42:37.348413+00:00\"}","reason":"terminated|waiter|0 was terminated"}]}', '{"type":"Terminated","message":"its parent terminated ended terminated","traceback":"","causes":[]}', '{"progress":"1"}', NULL, '[["\"terminated waiter\""],null]');
INSERT INTO dumped_schema.instances VALUES ('1a2af27e6111aca9acfd89f8ae3', 'terminated', '', 'tree', '', 0, 1798234957.3293557, 0, 0, 0, 0, NULL, NULL, NULL, '', 'terminated', 'failed', 1, 1, 0, 1, 0, 1798234957.7239442, NULL, NULL, 'an emergency', '{"key":"1a2af27e6111aca9acfd89f8ae3","id":"terminated","workflow":"tree","version":1,"queue":"default","at":1798234957.3293557,"rules":{"retain_completed":null,"retain_failed":null}}', '{"tree":"terminated"}', NULL, '{"effects":[{"activity":"make","arguments":[["\"terminated root\""],null],"result":"{\"name\":\"terminated root\"}","reason":"terminated was terminated"}],"children":[["1a2af27e6111aca9acfd89f8ae3.14","terminated was terminated"]]}', '{"type":"Terminated","message":"an emergency","traceback":"","causes":[]}', NULL, NULL, '[["\"leaf\"","\"wait\""],null]');
INSERT INTO dumped_schema.meta VALUES ('format', '1');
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
INSERT INTO dumped_schema.receipts VALUES ('1a2af27e79855ed1aa334955388');
INSERT INTO dumped_schema.receipts VALUES ('1a2af27e7af515082e07c804f8e');
INSERT INTO dumped_schema.receipts VALUES ('1a2af27e7bf22f3ba31a55093ac');
INSERT INTO dumped_schema.receipts VALUES ('1a2af27e81a1cb2acdc72da17ff');
INSERT INTO dumped_schema.shapes VALUES ('graph', 1, '5876cab5b19c4ca330edcf6726d6dbd6');
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:23110', 1798234957.182007, 1798234962.199613);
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
CREATE INDEX instances_by_deadline ON dumped_schema.instances USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX instances_by_expiry ON dumped_schema.instances USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE UNIQUE INDEX instances_by_id ON dumped_schema.instances USING btree (id, retired);
CREATE INDEX instances_by_owner ON dumped_schema.instances USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX instances_by_parent ON dumped_schema.instances USING btree (parent_key, key);
CREATE INDEX instances_by_state ON dumped_schema.instances USING btree (state, key) WHERE (state <> 'completed'::text);
CREATE INDEX instances_by_workflow ON dumped_schema.instances USING btree (workflow, key);
CREATE INDEX instances_open ON dumped_schema.instances USING btree (key) WHERE (closed_at IS NULL);
CREATE INDEX instances_stranded ON dumped_schema.instances USING btree (key) WHERE (stranded IS NOT NULL);
CREATE INDEX instances_suspect ON dumped_schema.instances USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX instances_to_claim ON dumped_schema.instances USING btree (need, priority, not_before) WHERE ((not_before IS NOT NULL) AND (crashes < 3));
CREATE INDEX offers_by_need ON dumped_schema.offers USING btree (need);
CREATE INDEX tasks_by_owner ON dumped_schema.tasks USING btree (owner, recall) WHERE (owner IS NOT NULL);
CREATE INDEX tasks_suspect ON dumped_schema.tasks USING btree (crashes) WHERE (crashes >= 3);
CREATE INDEX tasks_to_claim ON dumped_schema.tasks USING btree (need, queued_at) WHERE ((owner IS NULL) AND (crashes < 3));
