-> start

=== start ===
Diana Walsh. If it is bad news, please say it slowly. # speaker:diana # mood:nervous
-> hub

=== hub ===
* [Whom do you suspect?]
    Everyone, from about three in the morning. By breakfast I have usually narrowed it down to myself. # mood:hurt
    -> hub
+ [Where will I find people?]
    Maureen is on reception, and Gordon is behind the door marked Facilities. Kit and Saffron are at either end of the corridor. # mood:neutral
    Sarah is travelling and Marcus has gone home. I cannot tell you to look in their offices. I can only tell you that they are not in them.
    -> hub
+ [That is all.]
    Thank you. I am going to go and look at a wall. # exit_conversation
    -> hub

=== on_show ===
Please don't show me things one at a time. Put them in the report, and I shall be upset all at once. # mood:nervous
-> hub
