"""A grade keeps the time of the work that earned it."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("passback", sa.Column("submitted_at", sa.Double(), nullable=True))
    op.execute(
        "UPDATE passback SET submitted_at = (SELECT written_at FROM work WHERE id = work_id)"
    )
