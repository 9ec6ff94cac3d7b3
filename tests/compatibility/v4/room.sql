PRAGMA application_id = 1752132709;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE accounts (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            tournament_wins INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,'Anna',1137,1343,221,0);
INSERT INTO "accounts" VALUES(1,'phil',991,1507,501,0);
INSERT INTO "accounts" VALUES(1,'김민수',1045,323,-722,0);
INSERT INTO "accounts" VALUES(2,'phil',400,0,340,0);
INSERT INTO "accounts" VALUES(2,'김민수',400,0,-340,0);
CREATE TABLE entries (
            night INTEGER NOT NULL,
            date REAL NOT NULL,
            kind TEXT NOT NULL,
            table_name TEXT NOT NULL,
            name TEXT NOT NULL,
            chips INTEGER NOT NULL,
            other TEXT,
            reason TEXT NOT NULL
        );
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Anna',400,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','phil',400,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','phil',400,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','김민수',400,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Anna',360,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','phil',191,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','김민수',322,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','Anna',357,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'buy_in','main','김민수',323,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'stack','main','Anna',20,NULL,'a slip');
INSERT INTO "entries" VALUES(1,1800000000.0,'cash_out','main','Anna',1343,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'cash_out','main','phil',879,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'cash_out','main','phil',628,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'cash_out','main','김민수',323,NULL,'');
INSERT INTO "entries" VALUES(1,1800000000.0,'result','','Anna',15,'phil','side bet');
INSERT INTO "entries" VALUES(1,1800000000.0,'result','','phil',-15,'Anna','side bet');
INSERT INTO "entries" VALUES(2,1800604800.0,'buy_in','main','phil',400,NULL,'');
INSERT INTO "entries" VALUES(2,1800604800.0,'buy_in','main','김민수',400,NULL,'');
CREATE TABLE former_names (
            name TEXT NOT NULL,
            last_hand INTEGER NOT NULL,
            member TEXT NOT NULL,
            PRIMARY KEY (name, last_hand)
        ) WITHOUT ROWID;
INSERT INTO "former_names" VALUES('ann',4,'Anna');
INSERT INTO "former_names" VALUES('phil 2',4,'phil');
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        );
INSERT INTO "hands" VALUES(1,'main',1,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"ann","won":-400,"private":{"cards":["9c","Jh"]}},{"seat":2,"name":"phil","won":1200,"private":{"cards":["5c","3s"]}},{"seat":3,"name":"phil 2","won":-400,"private":{"cards":["Kd","3d"]}},{"seat":4,"name":"\uae40\ubbfc\uc218","won":-400,"private":{"cards":["Qd","Jc"]}}],"public":{"street":"river","board":["Ad","Td","2c","Ts","5h"],"button":4,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":1600,"pots":[{"chips":1600,"seats":[1,2,3,4],"winners":[{"seat":2,"chips":1600}]}],"players":[{"seat":1,"started":400,"stack":0,"bet":0,"folded":false,"cards":["9c","Jh"]},{"seat":2,"started":400,"stack":1600,"bet":0,"folded":false,"cards":["5c","3s"]},{"seat":3,"started":400,"stack":0,"bet":0,"folded":false,"cards":["Kd","3d"]},{"seat":4,"started":400,"stack":0,"bet":0,"folded":false,"cards":["Qd","Jc"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":4,"kind":"call","amount":20},{"street":"preflop","seat":1,"kind":"call","amount":15},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["Ad","Td","2c"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"bet","amount":10},{"street":"flop","seat":4,"kind":"call","amount":10},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["Ts"]},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"turn","seat":4,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["5h"]},{"street":"river","seat":1,"kind":"check"},{"street":"river","seat":2,"kind":"check"},{"street":"river","seat":3,"kind":"bet","amount":10},{"street":"river","seat":4,"kind":"raise","amount":360},{"street":"river","seat":1,"kind":"call","amount":360},{"street":"river","seat":2,"kind":"call","amount":360},{"street":"river","seat":3,"kind":"call","amount":350},{"street":"river","seat":4,"kind":"show","cards":["Qd","Jc"]},{"street":"river","seat":1,"kind":"show","cards":["9c","Jh"]},{"street":"river","seat":2,"kind":"show","cards":["5c","3s"]},{"street":"river","seat":3,"kind":"show","cards":["Kd","3d"]},{"street":"river","seat":2,"kind":"win","amount":1600}]}}');
INSERT INTO "hands" VALUES(2,'main',2,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":2,"name":"phil","won":-10,"private":{"cards":["5d","4c"]}},{"seat":3,"name":"phil 2","won":140,"private":{"cards":["7s","Js"]}},{"seat":4,"name":"\uae40\ubbfc\uc218","won":-70,"private":{"cards":["8s","4s"]}},{"seat":1,"name":"ann","won":-60,"private":{"cards":["8c","2d"]}}],"public":{"street":"river","board":["Ac","Kc","2c","2s","7h"],"button":1,"small_blind":2,"big_blind":3,"min_bet":10,"price":0,"pot":210,"pots":[{"chips":210,"seats":[3,4],"winners":[{"seat":3,"chips":210}]}],"players":[{"seat":2,"started":1600,"stack":1590,"bet":0,"folded":true,"cards":[]},{"seat":3,"started":191,"stack":331,"bet":0,"folded":false,"cards":["7s","Js"]},{"seat":4,"started":322,"stack":252,"bet":0,"folded":false,"cards":["8s","4s"]},{"seat":1,"started":360,"stack":300,"bet":0,"folded":true,"cards":["8c","2d"]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":3,"kind":"big_blind","amount":10},{"street":"preflop","seat":4,"kind":"call","amount":10},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":5},{"street":"preflop","seat":3,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["Ac","Kc","2c"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":4,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"raise","amount":20},{"street":"flop","seat":2,"kind":"fold"},{"street":"flop","seat":3,"kind":"raise","amount":30},{"street":"flop","seat":4,"kind":"call","amount":20},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["2s"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":4,"kind":"check"},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"turn","seat":4,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["7h"]},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":4,"kind":"check"},{"street":"river","seat":1,"kind":"bet","amount":10},{"street":"river","seat":3,"kind":"call","amount":10},{"street":"river","seat":4,"kind":"raise","amount":20},{"street":"river","seat":1,"kind":"fold"},{"street":"river","seat":3,"kind":"call","amount":10},{"street":"river","seat":4,"kind":"show","cards":["8s","4s"]},{"street":"river","seat":3,"kind":"show","cards":["7s","Js"]},{"street":"river","seat":3,"kind":"win","amount":210},{"street":"river","seat":1,"kind":"show","cards":["8c","2d"]}]}}');
INSERT INTO "hands" VALUES(3,'main',3,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":3,"name":"phil 2","won":340,"private":{"cards":["6c","9h"]}},{"seat":1,"name":"ann","won":-300,"private":{"cards":["Jh","9d"]}},{"seat":2,"name":"phil","won":-40,"private":{"cards":["3c","Qc"]}}],"public":{"street":"river","board":["5h","Ts","8c","6s","5c"],"button":2,"small_blind":3,"big_blind":1,"min_bet":10,"price":0,"pot":640,"pots":[{"chips":640,"seats":[3,1],"winners":[{"seat":3,"chips":640}]}],"players":[{"seat":3,"started":331,"stack":671,"bet":0,"folded":false,"cards":["6c","9h"]},{"seat":1,"started":300,"stack":0,"bet":0,"folded":false,"cards":["Jh","9d"]},{"seat":2,"started":1590,"stack":1550,"bet":0,"folded":true,"cards":[]}],"log":[{"street":"preflop","seat":3,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"preflop","seat":3,"kind":"call","amount":5},{"street":"preflop","seat":1,"kind":"check"},{"street":"flop","seat":0,"kind":"board","cards":["5h","Ts","8c"]},{"street":"flop","seat":3,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"bet","amount":10},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"flop","seat":1,"kind":"raise","amount":20},{"street":"flop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":3,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["6s"]},{"street":"turn","seat":3,"kind":"check"},{"street":"turn","seat":1,"kind":"bet","amount":10},{"street":"turn","seat":2,"kind":"call","amount":10},{"street":"turn","seat":3,"kind":"call","amount":10},{"street":"river","seat":0,"kind":"board","cards":["5c"]},{"street":"river","seat":3,"kind":"check"},{"street":"river","seat":1,"kind":"bet","amount":10},{"street":"river","seat":2,"kind":"fold"},{"street":"river","seat":3,"kind":"raise","amount":291},{"street":"river","seat":1,"kind":"call","amount":250},{"street":"river","seat":3,"kind":"uncalled","amount":31},{"street":"river","seat":3,"kind":"show","cards":["6c","9h"]},{"street":"river","seat":1,"kind":"show","cards":["Jh","9d"]},{"street":"river","seat":3,"kind":"win","amount":640}]}}');
INSERT INTO "hands" VALUES(4,'main',4,1800000000.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800000000.0,"admitted":null,"players":[{"seat":1,"name":"ann","won":966,"private":{"cards":["4d","As"]}},{"seat":2,"name":"phil","won":-671,"private":{"cards":["8c","Kc"]}},{"seat":3,"name":"phil 2","won":-43,"private":{"cards":["6d","Qs"]}},{"seat":4,"name":"\uae40\ubbfc\uc218","won":-252,"private":{"cards":["8d","Td"]}}],"public":{"street":"river","board":["6h","Ad","4h","2c","7c"],"button":4,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":1951,"pots":[{"chips":1008,"seats":[1,2,3,4],"winners":[{"seat":1,"chips":1008}]},{"chips":315,"seats":[1,2,3],"winners":[{"seat":1,"chips":315}]},{"chips":628,"seats":[2,3],"winners":[{"seat":3,"chips":628}]}],"players":[{"seat":1,"started":357,"stack":1323,"bet":0,"folded":false,"cards":["4d","As"]},{"seat":2,"started":1550,"stack":879,"bet":0,"folded":false,"cards":["8c","Kc"]},{"seat":3,"started":671,"stack":628,"bet":0,"folded":false,"cards":["6d","Qs"]},{"seat":4,"started":252,"stack":0,"bet":0,"folded":false,"cards":["8d","Td"]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":4,"kind":"post","amount":10},{"street":"preflop","seat":3,"kind":"raise","amount":20},{"street":"preflop","seat":4,"kind":"raise","amount":30},{"street":"preflop","seat":1,"kind":"raise","amount":40},{"street":"preflop","seat":2,"kind":"call","amount":30},{"street":"preflop","seat":3,"kind":"call","amount":20},{"street":"preflop","seat":4,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["6h","Ad","4h"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"bet","amount":10},{"street":"flop","seat":3,"kind":"raise","amount":20},{"street":"flop","seat":4,"kind":"raise","amount":30},{"street":"flop","seat":1,"kind":"call","amount":30},{"street":"flop","seat":2,"kind":"raise","amount":1510},{"street":"flop","seat":3,"kind":"call","amount":611},{"street":"flop","seat":4,"kind":"call","amount":182},{"street":"flop","seat":1,"kind":"call","amount":287},{"street":"flop","seat":2,"kind":"uncalled","amount":879},{"street":"flop","seat":2,"kind":"show","cards":["8c","Kc"]},{"street":"flop","seat":3,"kind":"show","cards":["6d","Qs"]},{"street":"flop","seat":4,"kind":"show","cards":["8d","Td"]},{"street":"flop","seat":1,"kind":"show","cards":["4d","As"]},{"street":"turn","seat":0,"kind":"board","cards":["2c"]},{"street":"river","seat":0,"kind":"board","cards":["7c"]},{"street":"river","seat":1,"kind":"win","amount":1008},{"street":"river","seat":1,"kind":"win","amount":315},{"street":"river","seat":3,"kind":"win","amount":628}]}}');
INSERT INTO "hands" VALUES(5,'main',5,1800604800.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800604800.0,"admitted":null,"players":[{"seat":2,"name":"\uae40\ubbfc\uc218","won":30,"private":{"cards":["4h","Jh"]}},{"seat":1,"name":"phil","won":-30,"private":{"cards":["2d","3h"]}}],"public":{"street":"river","board":["7s","Ac","3s","Td","Jd"],"button":1,"small_blind":1,"big_blind":2,"min_bet":10,"price":0,"pot":60,"pots":[{"chips":60,"seats":[2,1],"winners":[{"seat":2,"chips":60}]}],"players":[{"seat":2,"started":400,"stack":430,"bet":0,"folded":false,"cards":["4h","Jh"]},{"seat":1,"started":400,"stack":370,"bet":0,"folded":false,"cards":[]}],"log":[{"street":"preflop","seat":1,"kind":"small_blind","amount":5},{"street":"preflop","seat":2,"kind":"big_blind","amount":10},{"street":"preflop","seat":1,"kind":"raise","amount":20},{"street":"preflop","seat":2,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["7s","Ac","3s"]},{"street":"flop","seat":2,"kind":"check"},{"street":"flop","seat":1,"kind":"check"},{"street":"turn","seat":0,"kind":"board","cards":["Td"]},{"street":"turn","seat":2,"kind":"check"},{"street":"turn","seat":1,"kind":"check"},{"street":"river","seat":0,"kind":"board","cards":["Jd"]},{"street":"river","seat":2,"kind":"bet","amount":10},{"street":"river","seat":1,"kind":"call","amount":10},{"street":"river","seat":2,"kind":"show","cards":["4h","Jh"]},{"street":"river","seat":1,"kind":"muck"},{"street":"river","seat":2,"kind":"win","amount":60}]}}');
INSERT INTO "hands" VALUES(6,'main',6,1800604800.0,'{"game":"holdem","rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"format":"cash","max_seats":9,"level":null,"began":1800604800.0,"admitted":null,"players":[{"seat":1,"name":"phil","won":370,"private":{"cards":["3s","3d"]}},{"seat":2,"name":"\uae40\ubbfc\uc218","won":-370,"private":{"cards":["5s","7h"]}}],"public":{"street":"river","board":["7d","6h","2s","4c","5h"],"button":2,"small_blind":2,"big_blind":1,"min_bet":10,"price":0,"pot":740,"pots":[{"chips":740,"seats":[1,2],"winners":[{"seat":1,"chips":740}]}],"players":[{"seat":1,"started":370,"stack":740,"bet":0,"folded":false,"cards":["3s","3d"]},{"seat":2,"started":430,"stack":60,"bet":0,"folded":false,"cards":["5s","7h"]}],"log":[{"street":"preflop","seat":2,"kind":"small_blind","amount":5},{"street":"preflop","seat":1,"kind":"big_blind","amount":10},{"street":"preflop","seat":2,"kind":"raise","amount":20},{"street":"preflop","seat":1,"kind":"call","amount":10},{"street":"flop","seat":0,"kind":"board","cards":["7d","6h","2s"]},{"street":"flop","seat":1,"kind":"check"},{"street":"flop","seat":2,"kind":"bet","amount":10},{"street":"flop","seat":1,"kind":"call","amount":10},{"street":"turn","seat":0,"kind":"board","cards":["4c"]},{"street":"turn","seat":1,"kind":"check"},{"street":"turn","seat":2,"kind":"bet","amount":10},{"street":"turn","seat":1,"kind":"raise","amount":340},{"street":"turn","seat":2,"kind":"call","amount":330},{"street":"turn","seat":1,"kind":"show","cards":["3s","3d"]},{"street":"turn","seat":2,"kind":"show","cards":["5s","7h"]},{"street":"river","seat":0,"kind":"board","cards":["5h"]},{"street":"river","seat":1,"kind":"win","amount":740}]}}');
CREATE TABLE ledger (
            stretch INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (stretch, name)
        ) WITHOUT ROWID;
INSERT INTO "ledger" VALUES(1,'Anna',1137,1343,206);
INSERT INTO "ledger" VALUES(1,'phil',991,1507,516);
INSERT INTO "ledger" VALUES(1,'김민수',1045,323,-722);
INSERT INTO "ledger" VALUES(2,'phil',400,0,340);
INSERT INTO "ledger" VALUES(2,'김민수',400,0,-340);
CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        );
INSERT INTO "nights" VALUES(1,'First Friday',1800000000.0,1800000000.0,1,NULL,'[{"from": "\uae40\ubbfc\uc218", "to": "phil", "chips": 516, "paid": true}, {"from": "\uae40\ubbfc\uc218", "to": "Anna", "chips": 206, "paid": false}]');
INSERT INTO "nights" VALUES(2,'Second Friday',1800604800.0,NULL,1,'{"number": 2, "began": 1800604800.0, "title": "Second Friday", "is_under_way": true, "last_played": 1800604800.0, "is_ending": false, "on_tables": {"main": {"phil": 740, "\uae40\ubbfc\uc218": 60}}}','[]');
CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        );
INSERT INTO "players" VALUES('phil',0,'{"act main 51 bet 10":{},"act main 54 call 10":{},"act main 58 call 10":{},"act main 62 fold 0":{},"act main 68 call 30":{},"act main 72 bet 10":{},"act main 76 all_in 1510":{},"act main 80 raise 20":{},"act main 83 check 0":{},"act main 85 check 0":{},"act main 87 call 10":{},"act main 89 call 10":{},"act main 90 check 0":{},"act main 92 call 10":{},"act main 93 check 0":{},"act main 95 all_in 340":{}}','{"tokens":["da9d6b92360388df1204f004a164060d38163f93d14fe82dbfce7c27f5f92160","7b0f9d418e8c84ea1322ffa95443263b2b6b5a2b028d6b1c470bd93884ad74bb"],"former_names":["phil 2"],"handovers":[{"kind":"token","token":"98ead41409d255bd9f654e70b8a6bb288a9a70c291f15dd3330c3dde38b013d0","revoke":false}],"banned":false,"cohost":true}');
INSERT INTO "players" VALUES('김민수',0,'{"act main 81 call 10":{},"act main 82 check 0":{},"act main 84 check 0":{},"act main 86 bet 10":{},"act main 88 raise 20":{},"act main 91 bet 10":{},"act main 94 bet 10":{},"act main 96 call 330":{}}','{"tokens":["02c2ee25dd1433df6f17c0552d6b77d1053bafd8a94ee4a01455cfebfd4a729c"],"former_names":[],"handovers":[],"banned":false,"cohost":false}');
INSERT INTO "players" VALUES('Anna',0,'{"act main 53 raise 20":{},"act main 57 bet 10":{},"act main 61 bet 10":{},"act main 64 call 250":{},"act main 67 raise 40":{},"act main 71 check 0":{},"act main 75 call 30":{},"act main 79 call 287":{}}','{"tokens":["6891f73789a61645c77dfd539799855e3067d3f39b82265070c0e0744f1063a9"],"former_names":["ann"],"handovers":[],"banned":false,"cohost":false}');
CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            twin INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand, seat)
        ) WITHOUT ROWID;
INSERT INTO "results" VALUES('Anna',1,1,0,-400,0.0,1992,1,4,1,'{"asked":1,"bet":1,"call":2,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('Anna',2,1,0,-60,0.0,1249,1,3,0,'{"asked":1,"bet":2,"call":1,"entered":1,"flops":1,"fold":1,"raise":1}');
INSERT INTO "results" VALUES('Anna',3,1,0,-300,0.0,1993,1,5,1,'{"asked":1,"bet":2,"call":1,"check":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('Anna',4,1,0,966,2.13431707317073232838e+02,2541,1,4,1,'{"asked":1,"call":2,"check":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('phil',1,2,0,1200,0.0,643,1,5,1,'{"asked":1,"call":3,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('phil',1,3,1,-400,0.0,2309,1,2,1,'{"asked":1,"bet":2,"call":2,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('phil',2,2,0,-10,0.0,660,0,4,0,'{"asked":1,"check":1,"entered":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('phil',2,3,1,140,0.0,1967,1,5,1,'{"asked":1,"call":3,"check":3,"flops":1,"raise":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('phil',3,2,0,-40,0.0,2096,0,3,0,'{"asked":1,"bet":1,"call":2,"entered":1,"flops":1,"fold":1}');
INSERT INTO "results" VALUES('phil',3,3,1,340,0.0,1528,1,4,1,'{"asked":1,"call":3,"check":3,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('phil',4,2,0,-671,-1.6043902439024390105e+02,2384,1,5,1,'{"asked":1,"bet":1,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('phil',4,3,1,-43,1.27731707317072959992e+01,2157,1,2,1,'{"asked":1,"call":1,"entered":1,"flops":1,"raise":1,"raised":1,"showdowns":1,"showdowns_won":1}');
INSERT INTO "results" VALUES('phil',5,1,0,-30,0.0,217,0,3,1,'{"asked":1,"call":1,"check":2,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('phil',6,1,0,370,6.89545454545454504112e+02,237,1,5,1,'{"asked":1,"call":1,"check":2,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',1,4,0,-400,0.0,2228,1,3,1,'{"asked":1,"call":2,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',2,4,0,-70,0.0,1295,1,2,1,'{"asked":1,"bet":1,"call":2,"check":2,"entered":1,"flops":1,"raise":1,"showdowns":1,"showdowns_won":0}');
INSERT INTO "results" VALUES('김민수',4,4,0,-252,-6.5765853658536585157e+01,1765,1,3,1,'{"asked":1,"call":1,"entered":1,"flops":1,"raise":1,"raised":1,"showdowns":1,"showdowns_won":0,"three_bet_chances":1,"three_bets":1}');
INSERT INTO "results" VALUES('김민수',5,2,0,30,0.0,1914,1,5,1,'{"asked":1,"bet":1,"check":2,"entered":1,"flops":1,"showdowns":1,"showdowns_won":1,"three_bet_chances":1,"three_bets":0}');
INSERT INTO "results" VALUES('김민수',6,2,0,-370,-6.89545454545454504112e+02,1099,1,3,1,'{"asked":1,"bet":2,"call":1,"entered":1,"flops":1,"raised":1,"showdowns":1,"showdowns_won":0}');
CREATE TABLE "stretches" (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        );
INSERT INTO "stretches" VALUES(1,1800000000.0,1800000000.0);
INSERT INTO "stretches" VALUES(2,1800604800.0,1800604800.0);
CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL,
            unit INTEGER NOT NULL,
            board TEXT NOT NULL,
            winner TEXT NOT NULL,
            contested INTEGER NOT NULL
        );
INSERT INTO "summaries" VALUES(1,'holdem','cash','main','','full',1800000000.0,1600,10,'d9941','phil',1);
INSERT INTO "summaries" VALUES(2,'holdem','cash','main','','full',1800000000.0,210,10,'dc611','phil',1);
INSERT INTO "summaries" VALUES(3,'holdem','cash','main','','full',1800000000.0,640,10,'97544','phil',1);
INSERT INTO "summaries" VALUES(4,'holdem','cash','main','','full',1800000000.0,1951,10,'d6531','anna',1);
INSERT INTO "summaries" VALUES(5,'holdem','cash','main','','heads-up',1800604800.0,60,10,'da962','김민수',1);
INSERT INTO "summaries" VALUES(6,'holdem','cash','main','','heads-up',1800604800.0,740,10,'65431','phil',1);
CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID;
INSERT INTO "swings" VALUES('Anna',1,360000000,221);
INSERT INTO "swings" VALUES('phil',1,360000000,501);
INSERT INTO "swings" VALUES('phil',2,360120960,340);
INSERT INTO "swings" VALUES('김민수',1,360000000,-722);
INSERT INTO "swings" VALUES('김민수',2,360120960,-340);
CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        );
INSERT INTO "tables" VALUES('main',159,7,97,'{"options":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0,"min_buy_in":10,"game":"holdem","format":"cash"},"temporary":false,"paused":false,"access":{"creator":null,"code":"","secret_topic":"","admitted":[],"banned":[],"muted":[]},"tournament":{},"hands_finished":6,"carry":{"big_blind_seat":1,"big_blind":"phil","due_at":{"phil":1,"\uae40\ubbfc\uc218":2},"owing":[]},"new_night":false,"seats":[{"number":1,"name":"phil","bot":false,"bank_ms":60000,"house_bot":null,"stack":740,"buying":0,"net":340,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"moving_to":null,"connected":null},{"number":2,"name":"\uae40\ubbfc\uc218","bot":false,"bank_ms":60000,"house_bot":null,"stack":60,"buying":0,"net":-340,"sitting_out":false,"leaving":false,"timeouts":0,"asking":0,"excused":false,"moving_to":null,"connected":null}],"hand":{"rules":{"small_blind":5,"big_blind":10,"ante":0,"big_blind_ante":0},"clock_ms":30000,"level":null,"began":1800604800.0,"deal":{"seats":[2,1],"stacks":[60,740],"blinds":[[1,"small_blind",5],[0,"big_blind",10]],"antes":[0,0],"min_bet":10,"deck":["8h","Qd","2s","Jh","Ah","Ad","8s","9s","5c","9d","Ac","2c","3c","Jd","7d","As","Ks","Kc","Tc","5h","8c","5s","7c","6s","Js","7s","Ts","6h","4s","4h","Jc","Qh","5d","Th","2h","Kh","Kd","4d","Qs","7h","Td","4c","6c","3s","9c","6d","2d","3d","Qc","8d","9h","3h"],"carry":{"big_blind_seat":2,"big_blind":"\uae40\ubbfc\uc218","due_at":{"phil":1,"\uae40\ubbfc\uc218":2},"owing":[]}},"moves":[],"forced":[],"over":false,"stacks":[[1,735],[2,50]],"turns":[[1,97,0]]},"standing":"counted","departures":{},"renamings":[],"waiting":[],"corrections":[],"last_hand":8,"news":[{"number":23,"hand":7,"kind":"cohost","name":"phil"},{"number":24,"hand":7,"kind":"new_code","name":"phil"},{"number":25,"hand":7,"kind":"last_hand"}],"news_told":25}');
CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience, size)
        ) WITHOUT ROWID;
INSERT INTO "totals" VALUES('Anna','holdem','cash','main','','full','{"check": 4, "call": 6, "bet": 5, "entered": 3, "asked": 4, "three_bet_chances": 1, "three_bets": 0, "flops": 4, "showdowns": 3, "showdowns_won": 1, "hands": 4, "net": 206, "units": 20.599999999999994, "luck": 213.43170731707323, "lucky_units": 21.343170731707325, "raise": 2, "fold": 1, "raised": 1}');
INSERT INTO "totals" VALUES('phil','holdem','cash','main','','full','{"check": 9, "call": 14, "asked": 8, "entered": 7, "three_bet_chances": 1, "three_bets": 0, "flops": 8, "showdowns": 6, "showdowns_won": 4, "hands": 8, "net": 516, "units": 51.60000000000001, "luck": -147.6658536585366, "lucky_units": -14.76658536585366, "fold": 2, "bet": 4, "raise": 4, "raised": 2}');
INSERT INTO "totals" VALUES('phil','holdem','cash','main','','heads-up','{"check": 4, "call": 2, "raised": 1, "entered": 2, "asked": 2, "flops": 2, "showdowns": 2, "showdowns_won": 1, "hands": 2, "net": 340, "units": 34.0, "luck": 689.5454545454545, "lucky_units": 68.95454545454545, "raise": 1, "three_bet_chances": 1, "three_bets": 0}');
INSERT INTO "totals" VALUES('김민수','holdem','cash','main','','full','{"call": 5, "raise": 3, "asked": 3, "entered": 3, "three_bet_chances": 2, "three_bets": 1, "flops": 3, "showdowns": 3, "showdowns_won": 0, "hands": 3, "net": -722, "units": -72.2, "luck": -65.76585365853659, "lucky_units": -6.576585365853658, "bet": 1, "check": 2, "raised": 1}');
INSERT INTO "totals" VALUES('김민수','holdem','cash','main','','heads-up','{"check": 2, "bet": 3, "asked": 2, "entered": 2, "three_bet_chances": 1, "three_bets": 0, "flops": 2, "showdowns": 2, "showdowns_won": 1, "hands": 2, "net": -340, "units": -34.0, "luck": -689.5454545454545, "lucky_units": -68.95454545454545, "call": 1, "raised": 1}');
CREATE INDEX entries_by_night ON entries (night);
COMMIT;
