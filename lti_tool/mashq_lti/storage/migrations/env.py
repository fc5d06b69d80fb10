from alembic import context

from mashq_lti.storage.tables import Base

context.configure(context.config.attributes["connection"], target_metadata=Base.metadata)
context.run_migrations()
