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
INSERT INTO dumped_schema.declarations VALUES ('limit', 'one at a time', '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}', 2, '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
INSERT INTO dumped_schema.declarations VALUES ('limit', '', '', 4, '');
INSERT INTO dumped_schema.declarations VALUES ('schedule', '', '', 1, '');
INSERT INTO dumped_schema.declarers VALUES ('limit', '', 1, '');
INSERT INTO dumped_schema.declarers VALUES ('limit', 'one at a time', 1, '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}');
INSERT INTO dumped_schema.fences VALUES (1, 20);
INSERT INTO dumped_schema.heartbeats VALUES ('1a2c69cba35286e0679f1076ffd', 2, 'export', 1798628489.9328065, 1, 0, 0, 'dumps8DYBV46w5zvnznA4ltf3dq2VLBb/NcIvhbz59AQY1a2c69cba35286e0679f1076ffd');
INSERT INTO dumped_schema.history VALUES ('1a2c69cb99757a62dd80954bb57', 1, 1, 1798628489.646768, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsjqs4T2KbrRPm69kRx1fLXdz4RWIKIOvkFGaxrgAFs49YtFh+T8zPfRgFn+1NRg==1a2c69cb99757a62dd80954bb57"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb99757a62dd80954bb57', 3, 1, 1798628489.6667724, 511, '[{"kind":"activity_completed","call":2,"result":"dumpsoElNgN+xowIZFHdaDZaBeqHBa8O8Z6yM80FlDOQs1x4HLjQXvYoJ0+w06TBHvonbFL0uGMXWvw==1a2c69cb99757a62dd80954bb57"},{"kind":"activity_scheduled","activity":"call_gateway","arguments":[[],null,null,[],null,null],"retry":{"attempts":1}}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb99757a62dd80954bb57', 5, 1, 1798628489.6747987, 511, '[{"kind":"activity_held","call":4,"failure":"dumpsIfyITaA1sA9v+Tia3DvADRQu2Q9J1xyTQ/HSb939KVds08uKEXKpLvDAwFO1xJyik6wiuYCWEwwtJqVT0yfSMs9lKoyI6MoRFJfMELib56SRx5CEBmQqSdIeT8X3lQAK2OMok0ai58mRNsW1e29/ku84qzrJC2lIezg9hVDs+aqrxJLSHy3DzhhilNlH7J1bTsy5JSD3nbsRCh97uJWgXlG24Mv0R/9e04XqWqIA7vhP+bOUdv4QDPbvCd4vAjU8tfc83bdvfBuXWgtXe7MOL0vQFSR9LKQGDLBd+aAqvr/4xqDB08Bkw3NwCdNeH5p5wQcGhw==1a2c69cb99757a62dd80954bb57","unknown":true}]', 4, 4, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9dc2aaf50e91ce50d21', 1, 1, 1798628489.6961505, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsUSpXu72arpSjHOOuBF3KMpCjqQz4c4WyqrdUaE1MzIfP8Xft1oaxx1HU1a2c69cb9dc2aaf50e91ce50d21"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9dc2aaf50e91ce50d21', 3, 1, 1798628489.7105472, 511, '[{"kind":"activity_completed","call":2,"result":"dumpstc8wkYReMfaVPQ5ckIncrpf0S1Gd5kL4DvEBPfq5Qtbm6jpMah4ibCuvjgLRv0Ik0Wcc1a2c69cb9dc2aaf50e91ce50d21"},{"kind":"code_held","failure":"dumpsTzHF4wj6d/0JoUxvWTAE/xRR4422U1/N0s34516TtPz2Nk/hlJihjgVG8rlORH25O/LCKDEnL4Ol6XhW+kxt8kfljAxSGpQsSpXMSBi1SV0tSJ/d39aXKpWNa6aeS5gE2Fdopbb8pijukAJpTKVLuoG2du+GIBoQwh/OFyFIdq6qKY70JGUcWKLxBEYaAdEGSiZSIlHBzzOaPT6ejbAFiPmK6KG9sPfR6vFKvlyyFsN7w4ZXZhHNtZpKa/yJAOeUacS6pY0V1a2c69cb9dc2aaf50e91ce50d21","step":3}]', 2, 2, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 1, 1, 1798628489.725548, 511, '[{"kind":"signal_received","name":"go","payload":"dumpsjR3t0K1AZRGIUAZaO1VxEUUXn5rAcSp5Cek8j8jKhYiN3All2cytSQ==1a2c69cb9f7472790f5fc7b8cc8"},{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"make","arguments":[["dumps84Y2eBgB5sbfipXLqBnuG3BTu4gmlNUSeFwPEehxbeZaUYZcC86g5vmymQ==1a2c69cb9f7472790f5fc7b8cc8"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 4, 1, 1798628489.7409143, 511, '[{"kind":"activity_completed","call":3,"result":"dumpsp3kdbEkdONLERpZEjFDbAdw3brzEq5qnbF735PawTcPVcL1zR8AngTn0kED9t0+ofDLqwg==1a2c69cb9f7472790f5fc7b8cc8"},{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsL0AT7QKZ0847POS8tWo+Y+6aFy8Ppp8f2mcDnI9axFLdQhBWHgJSkR+YZ79bmJDGSrIuWd+gIQ==1a2c69cb9f7472790f5fc7b8cc8"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true}]', 3, 3, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 6, 1, 1798628489.7432516, 511, '[{"kind":"activity_completed","call":5,"result":"dumpsaB6ZL1FLgPNjDGGT0lda1t2jIcW8fIz9AP/2bJQBdyu+LdOW8ipsUbeJyZ/RiPwNmV/Z3VR3OYInzVjgQ5lQog==1a2c69cb9f7472790f5fc7b8cc8"}]', 5, 5, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 7, 1, 1798628489.7621999, 255, '[{"kind":"rewound","to":1,"reason":"requested by a client","token":"1a2c69cba1c03d89b817ce85ff9","number":1,"commands":0,"step":0,"signals":false},{"kind":"undo_scheduled","call":5,"cause":"dumpsQltXIv0fpe44ZlhWi6FBAOU4tDkJ0enVIlvt2jv1lUPz5hVpKj7XmcOY3DOPkV64Qjs5Y6FegnSlJg==1a2c69cb9f7472790f5fc7b8cc8"}]', 5, 5, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 9, 1, 1798628489.7710154, 511, '[{"kind":"undo_completed","call":5},{"kind":"undo_scheduled","call":3,"cause":"dumpsq4EQOcytkZlXQuZGN+x4Zy+iG8Ipn6Tsc+rbsfFaJa/aXWrEKryynSvZWEJGrZCsGvCti6Fb/8qdlw==1a2c69cb9f7472790f5fc7b8cc8"}]', 3, 5, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 11, 1, 1798628489.7735958, 511, '[{"kind":"undo_completed","call":3},{"kind":"unwind_ended","call":7},{"kind":"rewind_ended","call":7}]', 3, 7, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 14, 1, 1798628489.77628, 511, '[{"kind":"activity_scheduled","activity":"make","arguments":[["dumpsWIfuACQ4ttdJYCJHCRGm/VqbGuKYZImt1s9lR+Czx1v+Yw526cdfQsaKiA==1a2c69cb9f7472790f5fc7b8cc8"],null,null,[],null,null],"undo":{"retry":{"attempts":10,"initial":10.0,"maximum":600.0,"jitter":0.5}},"auto_retry":true},{"kind":"calls_pending","pending":false}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cba35286e0679f1076ffd', 1, 1, 1798628489.7912989, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpsAUJrm6DjC5kELttyNdSWCaAw8z20qUmeC/RK4uxG1a2c69cba35286e0679f1076ffd"],null,null,[],null,null],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"auto_retry":true},{"kind":"activity_scheduled","activity":"export","arguments":[["dumpshTXWXgq8tkY2H35ehFK8sm6SuGfBvZDlB1CiLwBx1a2c69cba35286e0679f1076ffd"],null,null,[],null,null],"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 16, 1, 1798628489.7912989, 511, '[{"kind":"activity_completed","call":14,"result":"dumps0a1hZUyYs7ABFUZk4psDASCZ1dNGshLip/PYGj3/FsLRLeoA4ApUE5RYn3SqZqh/MqJkmA==1a2c69cb9f7472790f5fc7b8cc8"}]', 14, 14, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbade64aede02dc6c0271', 1, 1, 1798628489.952106, 511, '[{"kind":"run_started","old_wait_for":true,"format":3}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbade64aede02dc6c0271', 2, 1, 1798628489.9638026, 511, '[{"kind":"signal_received","name":"add","payload":"dumpsWgV7UPXPy42YlwonuDFrAM8oUD6YS05xVwCpG1s=1a2c69cbade64aede02dc6c0271","ticket":"0835117a17570b15b9ae3b8e04d3d2f7"},{"kind":"stream_written","name":"totals","payload":"dumpsEba5amgkSBenOHplj8TdInJA/QCK4qHJAUMS8IA=1a2c69cbade64aede02dc6c0271"},{"kind":"memo_set","memo":"{\"stage\":\"asked\"}"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbade64aede02dc6c0271', 5, 1, 1798628489.9768806, 511, '[{"kind":"request_received","name":"total","payload":"dumpsRt0Mbrc0nXwV2V4+nuUxgop8XnKoG+arrR+yKZdnwqA=1a2c69cbade64aede02dc6c0271","ticket":"17f2593e223904360c5203bd14bd75f1"}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbcf92833c9bd410c7c10', 4, 1, 1798628490.5026906, 511, '[{"kind":"activity_completed","call":2,"result":"dumpsByqZ9JVnhnZ4MOvbjlnGL9M7WDGhhgmibZJFh6SUnA==1a2c69cbcf92833c9bd410c7c10"},{"kind":"activity_completed","call":3,"result":"dumpsN0CNTLvUgxRJM2yiEX0JOKeKAlpzUUj81DFnagtJQQ==1a2c69cbcf92833c9bd410c7c10"}]', 2, 3, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbcf92833c9bd410c7c10', 1, 1, 1798628490.491796, 511, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"activity_scheduled","activity":"measure","arguments":[["dumpsfIGx7/pXo/Zk3Xskgq5l1FYa0etjy7e1hOU4h+Bq0bWQwcEMdkRtfWfX1Iid9wJnBrcHLlL6cb6475ZeVd8cinydBaajdppzALXhbu4/im9+Dm3MMMF3A0SzFmglAmXOHnquMO4Es1yhBH3nKuBtdXK2DjzQhFiYuIm6uC4+wUp8MEIVwAuporcyvaXEKZzByWc56W1Ns+HptKFnXadZjiASG4WYdanLO+SxRaEWVg4xRc682eMM4hdjXh940KDg3uFHzZjLTGbDj4G8zcyhzE3Y0ypO/m+fbkM9DcIUPLT+vQOREBElAPHC9HYSGbbgKp4QWWVRkOyN2aVugQNbim7z8EwmLlWcM/6dTc52aQhjm5fweia3DG14MCu33blqpKbsPQYyQlvUW17P9t7E25AZbL6Mvjnqm4JqX21AmMNmnaG26Xa+sSEzuxxvzVYHYgUpI0YHP9sjtqNoIsjgfPI8K01EmvjbBKSE6pPG5P5+WR1jnN4ryheBWVUxLKQA2bUU86BZyYhiSia7SAy15nxhabLN3X8uCmEXbRX6OV5H0arNyBDf08XsOAvNHeVX1+tfAD2WY4vn6DG+s2IXSbPXYBLPoF/xaJpJ44Pp8ihx3qfXsvRECPcI58q6xvrubdHBVzl21aRJEuCe3UkAEN7yqjiDFJ6ZM5i+FSUlKLCKRvdvLFOSwsDKKvvBMobn2tcLui5Kp+DEkPQ83r8J6RJCl7mlQXFzXzmbpLux3d723e5+2/7kIbWZhF8P4Hx7g9HIHgEKMU8Xc9eUPg6nUuVcmk8TjhNES2YQytLeoUTbWYN45qUWPDvLAoQ8TzP2rT2le6TIDqAOi+y+DUsOi5prEPpSnIj3P3vgWAy05c68pfkBzW9/fX52jTydOsPtTBamn/pIUVEru5ZERH2em6Iy/yIShQYThq9Ov066vTl1bMl+TDO6ibnEdhx6ShReALQSUVcPtfQVSw==1a2c69cbcf92833c9bd410c7c10"],null,null,[],null,null],"auto_retry":true},{"kind":"activity_scheduled","activity":"measure","arguments":[["=1.0"],null,null,[],null,null],"auto_retry":true}]', 0, 0, 0);
INSERT INTO dumped_schema.history VALUES ('1a2c69cbd265a51447c7130f41e', 1, 1, 1798628490.5361779, 351, '[{"kind":"run_started","old_wait_for":true,"format":3},{"kind":"run_ended","ending":"completed","output":"dumpsmiFZ4zmYiZPu0mIMJLGXWjWH/znvs6X3k6oHXtkgD882lzKHew==1a2c69cbd265a51447c7130f41e"},{"kind":"closed","state":"completed"}]', 0, 0, 0);
INSERT INTO dumped_schema.holds VALUES ('1a2c69cb99757a62dd80954bb57', 4, 5, 'held by activity', 1798628489.6747987, 'call_gateway', 'dumpsN5AYPhSoY0wbSkzl0JhzW4dJHgstAiLvuNk7ykq6hAOTP7/yWQZW4EUViNfMUNeVPxKPx/B2tf2Sg8vLknNU5q72ri1QKUyiCzU/kz7JwGmdjzRak+C505qMxq4yrH00KWj4Tuw/Am+fgqIga1CYS6E/L3qy8EH0FgRr8en5Kka9okeiY02Qi0quLmtwb3853wXp+ydnQYpcXkj4/TMqqKJ/Mdy7yLhgqghHzorQz63CDzBUMAruTFfE429tXNBcC1MO2Dgw4hI+5ghO5Mt3xN90DUgADEfJ4aMKiQGMdFuCom9hd7LM+8+DR1BCGXO2AZEr/g==1a2c69cb99757a62dd80954bb57', 'call_gateway: ConnectionError at sealed_flows.py:23', NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO dumped_schema.holds VALUES ('1a2c69cb9dc2aaf50e91ce50d21', 0, 4, 'held by code', 1798628489.7105472, NULL, 'dumpsh+DphbxH+KXuqVb0aTCSku7jJ5/SlGHqZk0VTx9K885Q7J6NsZ/Q05/t0ghIWMlos5BRxcSe7Uk8M1DYntgIlmKWwijIwrJvElZhKA+F1Y7VgPfv2Vf9xVsPxvvWuj4adB7cclYWDX6VHUg7fg1/X8Vc+eKc24iHorQZ6CfsAFfwzNK4KFmJMjrSr63ip+sJs2kKIV0txujwp87BGumytzjg2KG6npU7xy/uKBxByli0ByVo06fNx7Rd3/iY0ZoHmoQ+gP3i1a2c69cb9dc2aaf50e91ce50d21', 'held: NameError at sealed_flows.py:31', NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO dumped_schema.inputs VALUES ('held', 1, '[["by", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.inputs VALUES ('limited', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('messages', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('repeats', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('rewound', 1, '[]');
INSERT INTO dumped_schema.inputs VALUES ('yearly', 1, '[["region", {"type": "string"}, true, false]]');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cb99757a62dd80954bb57', 'held by activity', '', 'held', '', 0, 1798628489.623437, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	held	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cb99757a62dd80954bb57","id":"held by activity","workflow":"held","version":1,"queue":"default","at":1798628489.623437,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[["dumpsOhtoT2HEYGfaVrSsSucvvmqUsHpwKdH+d1NoWT10vkKfFPurNYw=1a2c69cb99757a62dd80954bb57"],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cb9dc2aaf50e91ce50d21', 'held by code', '', 'held', '', 0, 1798628489.692901, 0, 0, 0, 0, NULL, NULL, NULL, 'workflow	default	held	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cb9dc2aaf50e91ce50d21","id":"held by code","workflow":"held","version":1,"queue":"default","at":1798628489.692901,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, '{"new_step":3}', NULL, NULL, NULL, NULL, '[["dumpsBhp4DLc2A3GlyLDa64TDSUPbnXvKldSKyhRjcWtpWXFfuw==1a2c69cb9dc2aaf50e91ce50d21"],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.instances VALUES ('1a2c69cb9f7472790f5fc7b8cc8', 'rewound', '', 'rewound', '', 0, 1798628489.7197714, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	rewound	1', 'running', 'completed', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cb9f7472790f5fc7b8cc8","id":"rewound","workflow":"rewound","version":1,"queue":"default","at":1798628489.7197714,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, '{"rewinds":[{"seq":7,"to":1,"number":1,"commands":0,"step":0,"at":1798628489.7621999,"clock":1798628489.7621999,"end":13}]}', NULL, NULL, '{}', NULL, '[[],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cba35286e0679f1076ffd', 'limited', '', 'limited', '', 0, 1798628489.7810552, 0, 0, 0, 1, 1, NULL, NULL, 'workflow	default	limited	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cba35286e0679f1076ffd","id":"limited","workflow":"limited","version":1,"queue":"default","at":1798628489.7810552,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cbcf92833c9bd410c7c10', 'repeats', '', 'repeats', '', 0, 1798628490.48911, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	repeats	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cbcf92833c9bd410c7c10","id":"repeats","workflow":"repeats","version":1,"queue":"default","at":1798628490.48911,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[],null,null]', NULL, '{"waiting_for":[{"name":"go","schema":"{\"type\": \"string\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cbade64aede02dc6c0271', 'messages', '', 'messages', '', 0, 1798628489.9501147, 0, 0, 0, 3, 1, NULL, NULL, 'workflow	default	messages	1', 'running', 'none', 1, 1, 1, 0, 0, NULL, NULL, NULL, NULL, '{"key":"1a2c69cbade64aede02dc6c0271","id":"messages","workflow":"messages","version":1,"queue":"default","at":1798628489.9501147,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0,"named":true}', NULL, NULL, NULL, NULL, NULL, NULL, '[[],null,null,[],null,null]', '{"stage":"asked"}', '{"waiting_for":[{"name":"add","schema":"{\"type\": \"integer\"}","schema_decides":true}]}', 0, NULL, NULL, 0, 0, '{"passive":true}');
INSERT INTO dumped_schema.instances VALUES ('1a2c69cbd265a51447c7130f41e', 'yearly@2020-01-01T00:00:00Z', '', 'yearly', '', 0, 1798628490.533882, 0, 0, 0, 0, NULL, NULL, NULL, '', 'completed', 'none', 1, 1, 0, 0, 0, 1798628490.5361779, NULL, NULL, NULL, '{"key":"1a2c69cbd265a51447c7130f41e","id":"yearly@2020-01-01T00:00:00Z","workflow":"yearly","version":1,"queue":"default","at":1798628490.533882,"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"scheduled_at":1577836800.0,"delay":0.0}', NULL, NULL, NULL, NULL, NULL, 'dumpsORE8sNdWQcHHJ8LO+ydmff8rYukxhgGa/I3riFWU/oCOAqXSEA==1a2c69cbd265a51447c7130f41e', '[["dumps10jNN5e+29aReddUBYgTEwILU6gea/x0xFqQPWU09so=1a2c69cbd265a51447c7130f41e"],null,null,[],null,null]', NULL, NULL, 0, NULL, NULL, 0, 0, NULL);
INSERT INTO dumped_schema.limit_checks OVERRIDING SYSTEM VALUE VALUES (3, 'one at a time', '', 1798628490.935742, '');
INSERT INTO dumped_schema.limit_starts VALUES ('1a2c69cba35286e0679f1076ffd', 2, 'one at a time', '', 1798628489.935642, 1);
INSERT INTO dumped_schema.limits VALUES ('one at a time', '{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}', NULL, NULL, NULL, 0);
INSERT INTO dumped_schema.memos VALUES ('1a2c69cbade64aede02dc6c0271', 'fddf156e7753cb90551922b4');
INSERT INTO dumped_schema.meta VALUES ('token secret', 'c6a65a11ba470d17420cb25b2fbf0600dc3e8f1a006b9cf039da200f5cb304a0');
INSERT INTO dumped_schema.meta VALUES ('format', '3');
INSERT INTO dumped_schema.meta VALUES ('digests dumps', 'dumpslaDp0/9ICGqP6wcqUmtTFQ4qw2Nxaqza7Kg4v6YXF4efgj20sRJStO1GImcMqRzH38xGIMVoxs4OQStlSAy3J6/qoMvYSygBw7r0c/AzM8QnxAKUbjl6QEV8ShY=meta');
INSERT INTO dumped_schema.meta VALUES ('encrypted', '1');
INSERT INTO dumped_schema.meta VALUES ('key dumps', 'dumpsRqfCtbjog+IpCk+QFlOfuiliOkD93aazL5IHYJ1aC4pM2w==meta');
INSERT INTO dumped_schema.offers VALUES (1, '');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	call_gateway');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	export');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'activity	default	measure');
INSERT INTO dumped_schema.offers VALUES (1, 'undo	default	make');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		held	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		limited	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		messages	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		ramet.on_success	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		repeats	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		rewound	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow		yearly	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	held	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	held	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	limited	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	limited	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	messages	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	messages	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	repeats	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	repeats	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	rewound	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	rewound	1');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	yearly	0');
INSERT INTO dumped_schema.offers VALUES (1, 'workflow	default	yearly	1');
INSERT INTO dumped_schema.places VALUES ('1a2c69cba35286e0679f1076ffd', 2, 'one at a time', '', 0, 0, 1);
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cb9ff3682fd37a1a45e05debb3f53902ea9b0');
INSERT INTO dumped_schema.receipts VALUES ('1a2c69cba1c03d89b817ce85ff9c7ae9d4708c21a14');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	call_gateway', '{"type": "string"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	export', '{"type": "integer"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	make', '{"properties": {"name": {"title": "Name", "type": "string"}}, "required": ["name"], "title": "Thing", "type": "object"}');
INSERT INTO dumped_schema.result_types VALUES ('activity	default	measure', '{"type": "integer"}');
INSERT INTO dumped_schema.schedules VALUES ('yearly', NULL, NULL, 1798628490.533, NULL, NULL, '{"name":"yearly","timing":{"cron":"@yearly"},"start":{"key":"","id":"yearly-","workflow":"yearly","version":1,"queue":"default","at":0.0,"arguments":[[],null,null,[],null,null],"rules":{"retain_completed":null,"retain_failed":null,"max_payload_size":33554432},"delay":0.0},"overlap":"wait","catch_up":"latest"}', '{"next_tick":1798761600000,"paused":true,"last_is_backfill":true,"started":{"stretches":[[1577836800000,1577836800000,{"cron":"@yearly"}]]},"last_tick":1577836800000,"last_key":"1a2c69cbd265a51447c7130f41e","last_id":"yearly@2020-01-01T00:00:00Z","latest":[1577836800000,"yearly@2020-01-01T00:00:00Z"],"seen_at":1798628490533}', '[["dumpsqAszaZWOQNuRZeA/9sSiSz1q4SUi0/6Ewwsegl+QUjY=schedule yearly"],null,null,[],null,null]');
INSERT INTO dumped_schema.stream_items VALUES ('1a2c69cbade64aede02dc6c0271', 'totals', 1, 3, NULL, 'dumpshkHJM3i4IGMRqijKN83Uky97b9lYUtbggDXxCd0=1a2c69cbade64aede02dc6c0271');
INSERT INTO dumped_schema.streams VALUES ('1a2c69cbade64aede02dc6c0271', 'totals', 1);
INSERT INTO dumped_schema.tasks VALUES ('1a2c69cba35286e0679f1076ffd', 3, 'activity	default	export', NULL, 1798628489.7912989, 0, 0, 0, '{"key":"1a2c69cba35286e0679f1076ffd","instance_id":"limited","call":3,"serial":3,"activity":"export","queue":"default","arguments":[["dumpsHqYqQgXMvj5oXmPiB06HLSNwfJuxbPTimeRJb4Rw1a2c69cba35286e0679f1076ffd"],null,null,[],null,null],"max_payload_size":33554432,"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"run_format":3,"holds_errors":true}', NULL, 0, 2);
INSERT INTO dumped_schema.tasks VALUES ('1a2c69cba35286e0679f1076ffd', 2, 'activity	default	export', 1, 1798628489.7912989, 0, 0, 0, '{"key":"1a2c69cba35286e0679f1076ffd","instance_id":"limited","call":2,"serial":2,"activity":"export","queue":"default","arguments":[["dumpsYaUvouN2s2fGveRapMJWG3oLUeVOL24fv+Uog7WI1a2c69cba35286e0679f1076ffd"],null,null,[],null,null],"max_payload_size":33554432,"limits":[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}],"run_format":3,"holds_errors":true}', NULL, 0, 1);
INSERT INTO dumped_schema.tickets VALUES ('1a2c69cbade64aede02dc6c0271', '0835117a17570b15b9ae3b8e04d3d2f7', 'messages', 1, 'answered', NULL, NULL);
INSERT INTO dumped_schema.tickets VALUES ('1a2c69cbade64aede02dc6c0271', '17f2593e223904360c5203bd14bd75f1', 'messages', 2, 'open', NULL, NULL);
INSERT INTO dumped_schema.waiters VALUES ('1a2c69cba35286e0679f1076ffd', 3, 0, '1a2c69cba35286e0679f1076ffd', 'one at a time', '', 0, 1798628489.7912989, '[{"name":"one at a time","concurrency":1,"rate":100,"per":1.0}]', 25045154951027744);
INSERT INTO dumped_schema.workers OVERRIDING SYSTEM VALUE VALUES (1, 'localhost:24902', 1798628489.608965, 1798628494.622539, 1, 5);
SELECT pg_catalog.setval('dumped_schema.inbox_id_seq', 4, true);
SELECT pg_catalog.setval('dumped_schema.limit_checks_id_seq', 3, true);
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
