// The tests that run in every kind of extension host.
import "./answers.test";
import "./documents.test";
import "./problems.test";
import "./large.test";
